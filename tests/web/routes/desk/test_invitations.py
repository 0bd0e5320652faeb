import html
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from crumble.services.desk import invitations
from crumble.services.desk.admins import admin_names
from crumble.storage.desk.admins import Role
from crumble.storage.schema import desk as tables
from tests.helpers.desk import PASSWORD, Editor, log_of, read, words_on
from tests.helpers.playing import wait_for


def invite(editor, invitee="Ms Okafor", page_id="first"):
    return editor.post("/people/invite", invitee=invitee, page_id=page_id)


def link_on(page):
    return html.unescape(re.search(r'id="invitation" value="([^"]+)"', page.text)[1])


def accept(client, link, name="Ms Okafor", password=PASSWORD):
    return client.post(link, data={"name": name, "password": password})


def cancel(editor, page):
    token_hash = re.search(r'name="invitation" value="(\w+)"', page.text)[1]
    return editor.post("/people/cancel-invitation", invitation=token_hash)


def makers(site):
    return wait_for(admin_names(site, Role.MAKER))


def test_an_invitation_makes_one_maker_and_signs_them_in(editor, site, client, new_client):
    link = link_on(invite(editor))

    assert "Hello, Ms Okafor" in words_on(accept(client, link))

    assert client.get("/admin/calendar").status_code == 403
    assert [new_client().get(link).status_code, accept(new_client(), link, "Late").status_code] == [404, 404]
    assert (makers(site), wait_for(admin_names(site))) == (["Ms Okafor"], ["Editor"])
    assert "Editor: Invited Ms Okafor to be a maker." in log_of(site)


def test_a_chat_app_that_previews_the_link_does_not_use_it_up(editor, site, client, new_client):
    link = link_on(invite(editor))

    assert [new_client().request(method, link).status_code for method in ("GET", "HEAD", "GET")] == [200] * 3

    assert makers(site) == [] and accept(client, link).url.path == "/admin"


def test_an_invitation_lasts_a_week(editor, client, clock):
    link = link_on(invite(editor))

    clock.advance(days=6, hours=23)
    assert client.get(link).status_code == 200
    clock.advance(hours=1)
    assert client.get(link).status_code == 404 and "has expired" in accept(client, link).text


def test_a_cancelled_invitation_is_not_opened_again_by_reloading_its_page(editor, client):
    page = invite(editor)

    assert [cancel(editor, page).status_code for _ in range(2)] == [200, 200]

    assert "no longer open" in invite(editor).text
    assert accept(client, link_on(page)).status_code == 404


def test_cancelling_too_late_says_so(editor, client):
    page = invite(editor)
    accept(client, link_on(page))

    assert "Remove the maker instead" in cancel(editor, page).text


def test_the_form_sent_twice_makes_one_invitation_and_only_its_hash_is_stored(editor, site):
    first, again, other = (link_on(invite(editor, page_id=each)) for each in ("first", "first", "other"))

    stored = read(site, lambda db: db.execute(select(tables.invitations)).all())
    assert first == again != other and len(stored) == 2
    assert first.partition("token=")[2] not in f"{stored} {log_of(site)} {editor.get('/people').text}"


def test_accepting_again_after_a_lost_reply_signs_in_only_with_the_same_password(editor, site, new_client):
    link = link_on(invite(editor))
    accept(new_client(), link)

    assert accept(new_client(), link).url.path == "/admin"
    assert accept(new_client(), link, password="some other password").status_code == 422
    assert makers(site) == ["Ms Okafor"]


def test_two_people_who_accept_at_once_make_one_maker(editor, site, new_client):
    link = link_on(invite(editor))

    with ThreadPoolExecutor() as threads:
        replies = list(threads.map(lambda name: accept(new_client(), link, name), ["One", "Two"]))

    assert sorted(reply.status_code for reply in replies) == [200, 404] and len(makers(site)) == 1


@pytest.mark.parametrize(
    ("name", "password", "reason"),
    [
        (" EDITOR ", PASSWORD, "name is taken"),
        ("Kim", "short", "password needs"),
        ("", PASSWORD, "A name has"),
    ],
)
def test_a_refused_name_or_password_leaves_the_invitation_open(editor, client, name, password, reason):
    link = link_on(invite(editor))

    refused = accept(client, link, name, password)

    assert refused.status_code == 422 and reason in refused.text
    assert accept(client, link).url.path == "/admin"


def test_a_removed_maker_cannot_come_back_by_their_invitation(editor, site, client):
    link = link_on(invite(editor))
    accept(client, link)
    editor.post("/people/remove", admin="Ms Okafor")

    assert accept(client, link).is_client_error and makers(site) == []


def test_only_so_many_invitations_can_be_open(editor, monkeypatch):
    monkeypatch.setattr(invitations, "MAX_OPEN", 1)
    page = invite(editor)

    assert "At most 1 invitations" in invite(editor, "Another").text
    cancel(editor, page)
    assert invite(editor, "Another").status_code == 200


def test_an_admin_can_give_a_maker_a_new_password_but_not_another_admin(editor, maker, new_client):
    editor.post("/people/add", name="Deputy", password=PASSWORD)

    replies = [
        editor.post("/people/reset", maker=name, password="plum and ginger") for name in ("Maker", "Deputy")
    ]

    assert [reply.status_code for reply in replies] == [200, 422]
    assert maker.get("").url.path == "/admin/sign-in"
    assert Editor(new_client(), "Maker", "plum and ginger") and Editor(new_client(), "Deputy")
