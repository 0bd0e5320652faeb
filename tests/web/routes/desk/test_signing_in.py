import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.routing import iter_route_contexts
from sqlalchemy import select

from crumble.services.desk.admins import admin_names, offer_setup
from crumble.storage.desk import admins
from crumble.storage.schema.desk import sign_ins
from tests.helpers.desk import DOORS, PASSWORD, Editor, example_path, log_of, put_admin, read, words_on
from tests.helpers.playing import wait_for


def admin_routes(app):
    """Each (method, path) under /admin, from the app itself so that none can be missed."""
    found = [
        (method, example_path(route.path))
        for route in iter_route_contexts(app.routes)
        if route.path.startswith("/admin") and route.path not in DOORS
        for method in route.methods
    ]
    assert len(found) > 40
    return found


def try_password(client, password, name="Editor"):
    return client.post("/admin/sign-in", data={"name": name, "password": password})


def is_signed_in(editor):
    return editor.get("").url.path == "/admin"


def test_every_admin_route_turns_away_a_stranger_and_a_player(app, site, editor, player, new_client):
    player.hint()
    player.client.cookies.set("crumble_admin", player.client.cookies["crumble_player"])
    before = log_of(site)

    for method, path in admin_routes(app):
        for client in (new_client(), player.client):
            reply = client.request(method, path, data={"csrf": editor.csrf}, follow_redirects=False)
            assert reply.status_code == 303 and reply.headers["location"].startswith("/admin/sign-in"), path
    assert log_of(site) == before


def test_every_write_needs_the_token_of_its_own_sign_in(app, editor, new_client):
    other = Editor(new_client())

    for path in [path for method, path in admin_routes(app) if method == "POST"]:
        assert editor.client.post(path).status_code == 403, path
        assert editor.client.post(path, data={"csrf": other.csrf}).status_code == 403, path


def test_the_set_up_link_works_once_and_ends_those_of_other_servers(site, client):
    first, second = (f"/admin/set-up?token={wait_for(offer_setup(site))}" for _ in range(2))

    refused = client.post(first, data={"name": "Head", "password": "short"})
    assert refused.status_code == 422 and 'value="Head"' in refused.text
    assert client.post(first, data={"name": "Head", "password": PASSWORD}).url.path == "/admin"

    for link in (first, second, "/admin/set-up"):
        assert client.post(link, data={"name": "Late", "password": PASSWORD}).status_code == 404


def test_two_set_up_links_used_at_once_make_one_admin(site, new_client):
    links = {name: f"/admin/set-up?token={wait_for(offer_setup(site))}" for name in ("One", "Two")}

    with ThreadPoolExecutor() as threads:
        list(
            threads.map(
                lambda name: new_client().post(links[name], data={"name": name, "password": PASSWORD}), links
            )
        )

    assert len(wait_for(admin_names(site))) == 1


def test_a_set_up_link_is_not_spent_on_the_name_of_a_maker(site, client, other_maker):
    link = f"/admin/set-up?token={wait_for(offer_setup(site))}"

    refused = client.post(link, data={"name": "other", "password": PASSWORD})

    assert refused.status_code == 422 and "There is already a maker called Other." in refused.text
    assert client.post(link, data={"name": "Head", "password": PASSWORD}).url.path == "/admin"


def test_a_set_up_link_expires(site, client, clock):
    token = wait_for(offer_setup(site))
    clock.advance(days=1)

    assert client.get("/admin/set-up", params={"token": token}).status_code == 404


def test_only_hashes_are_stored_and_scripts_cannot_read_the_cookie(site, client):
    put_admin(site)
    reply = client.post(
        "/admin/sign-in", data={"name": " editor ", "password": PASSWORD}, follow_redirects=False
    )

    assert "HttpOnly" in reply.headers["set-cookie"] and "Path=/admin" in reply.headers["set-cookie"]
    assert read(site, lambda db: admins.find(db, "editor")).password_hash.startswith("$argon2id$")
    assert client.cookies["crumble_admin"] not in str(
        read(site, lambda db: db.execute(select(sign_ins)).all())
    )


def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(site, client):
    put_admin(site)

    for reply in (try_password(client, "wrong"), try_password(client, PASSWORD, "No\0body")):
        assert reply.status_code == 422 and "do not match" in reply.text and PASSWORD not in reply.text


def test_guessing_is_throttled_without_locking_out_another_network(site, client, new_client, clock):
    put_admin(site)
    for _ in range(5):
        try_password(client, "wrong")

    assert try_password(client, PASSWORD).status_code == 429
    assert try_password(new_client(client=("192.0.2.7", 1)), PASSWORD).status_code == 200
    clock.advance(minutes=15)
    assert try_password(client, PASSWORD).status_code == 200


@pytest.mark.parametrize(
    ("wanted", "reached"), [("/admin/drafts", "/admin/drafts"), ("//example.org", "/admin")]
)
def test_signing_in_leads_back_only_to_the_desk(site, client, wanted, reached):
    put_admin(site)
    form = {"name": "Editor", "password": PASSWORD}

    reply = client.post("/admin/sign-in", params={"next": wanted}, data=form, follow_redirects=False)

    assert reply.headers["location"] == reached


def test_a_sign_in_expires(editor, clock):
    clock.advance(days=6)
    assert is_signed_in(editor)
    clock.advance(days=1)
    assert not is_signed_in(editor)


def test_a_copy_of_the_cookie_is_no_use_after_signing_out(editor):
    cookie = editor.client.cookies["crumble_admin"]

    editor.post("/sign-out")
    editor.client.cookies.set("crumble_admin", cookie)

    assert not is_signed_in(editor)


def test_another_sign_in_can_be_ended(editor, new_client):
    elsewhere = Editor(new_client())
    [other] = re.findall(r'name="sign_in" value="(\w+)"', editor.get("/people").text)

    editor.post("/people/end-sign-in", sign_in=other)

    assert is_signed_in(editor) and not is_signed_in(elsewhere)


def test_changing_a_password_needs_the_old_one_and_ends_other_sign_ins(editor, new_client):
    elsewhere = Editor(new_client())

    assert (
        editor.post("/people/password", old_password="wrong", new_password="plum and ginger").status_code
        == 422
    )
    editor.post("/people/password", old_password=PASSWORD, new_password="plum and ginger")

    assert is_signed_in(editor) and not is_signed_in(elsewhere)
    assert is_signed_in(Editor(new_client(), password="plum and ginger"))


def test_admins_add_and_remove_each_other_but_not_the_last(editor, new_client):
    editor.post("/people/add", name="Deputy", password=PASSWORD)
    deputy = Editor(new_client(), "Deputy")

    editor.post("/people/remove", admin="Deputy")

    assert not is_signed_in(deputy)
    assert "only admin" in editor.post("/people/remove", admin="Editor").text
    assert "Removed the admin Deputy. Editor" in words_on(editor.get("/log"))
