"""Small things that could lose an editor's work, or their way."""

import pytest

from tests.helpers.desk import BIRDS, PASSWORD, Editor, board_on, log_of, put_admin, words_on
from tests.helpers.forms import submit
from tests.helpers.playing import TODAY


def retitle(editor, site):
    return editor.post(f"/days/{TODAY}/title", board_id=board_on(site, TODAY).id, title='Hark "<b>"')


def test_a_form_sent_after_the_sign_in_has_ended_is_sent_on_after_signing_in(editor, site, clock):
    clock.advance(days=8)
    page = retitle(editor, site)
    assert page.status_code == 401 and "<b>" not in page.text

    wrong = submit(editor.client, page, sign_in_name="Editor", sign_in_password="not my password")
    assert "do not match" in wrong.text and "not my password" not in wrong.text
    done = submit(editor.client, wrong, sign_in_password=PASSWORD)

    assert "The title is corrected" in done.text and board_on(site, TODAY).board.theme == 'Hark "<b>"'


def test_a_kept_form_that_is_then_refused_still_shows_what_was_typed(editor, clock):
    clock.advance(days=8)
    page = editor.post("/make", theme="Birds", words=BIRDS, difficulty="gentle", day="03/04/2027")

    refused = submit(editor.client, page, sign_in_name="Editor", sign_in_password=PASSWORD)

    assert "ambiguous" in refused.text and BIRDS in refused.text and PASSWORD not in refused.text


def test_a_password_is_never_kept_in_a_page(editor, clock):
    clock.advance(days=8)

    page = editor.post("/people/add", name="Second", password="a secret of theirs")

    assert 'value="Second"' in page.text and "a secret of theirs" not in page.text


def test_a_form_from_before_a_new_sign_in_is_offered_again_and_not_done_unasked(editor, site):
    Editor(editor.client)
    before = log_of(site)

    page = retitle(editor, site)
    assert page.status_code == 403 and log_of(site) == before

    assert "The title is corrected" in editor.agree(page).text


def test_a_form_past_the_limit_is_not_kept(editor, clock):
    clock.advance(days=8)

    assert "too large to keep" in editor.post("/upload", text="x" * 1_000_001).text


@pytest.mark.parametrize("elsewhere", ["https://example.com/admin", "//example.com", "/api/progress/erase"])
def test_a_kept_form_is_sent_on_only_within_the_desk(editor, elsewhere):
    fields = {"name": "Editor", "password": PASSWORD, "sign_in_name": "Editor", "sign_in_password": PASSWORD}

    reply = editor.client.post(
        "/admin/sign-in", params={"resend_to": elsewhere}, data=fields, follow_redirects=False
    )

    assert (reply.status_code, reply.headers["location"]) == (303, "/admin")


@pytest.mark.parametrize("path", ["/drafts/99999", "/nowhere", "/drafts/x", "/days/soon"])
def test_an_error_at_the_desk_leads_back_to_the_desk(editor, path):
    page = editor.get(path)

    assert page.is_client_error and "Back to the desk" in page.text and "Play today" not in page.text


@pytest.mark.parametrize(("stored", "typed"), [("O'Neil", "O’Neil"), ("O’Neil", "o'neil")])
def test_a_name_signs_in_however_the_keyboard_draws_it(site, editor, new_client, stored, typed):
    put_admin(site, stored)

    assert f"Hello, {stored}" in words_on(Editor(new_client(), typed).get(""))
    assert "already an admin" in editor.post("/people/add", name=typed, password=PASSWORD).text


def test_two_stored_names_that_differ_only_in_their_apostrophe_each_keep_their_own(site, new_client):
    for name in ("O'Neil", "O’Neil"):
        put_admin(site, name)

    for name in ("O'Neil", "O’Neil"):
        assert f"Hello, {name}" in words_on(Editor(new_client(), name).get(""))
