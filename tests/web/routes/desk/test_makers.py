"""What a maker's rulings reach, and what their removal leaves."""

from dataclasses import replace

import pytest

from crumble.archive.corrections import Correction
from crumble.errors import NotFound
from crumble.services.corrected_copies import correct_every_copy
from crumble.services.desk import maker_limits
from crumble.services.desk.drafts import retitle_draft
from crumble.storage import boards
from tests.helpers.desk import EDITOR, board_on, drafts_titled, file_of, log_of, read, words_on
from tests.helpers.makers import acting_as, signed_in_maker
from tests.helpers.playing import NOISES, TODAY, Player, wait_for
from tests.helpers.shared_links import put_drafts, put_link

WORD = "BOWL"


@pytest.fixture
def places(site, editor, maker, other_maker):
    """Where one board, with one title, is played."""
    owners = {
        "maker": acting_as(),
        "maker again": acting_as(),
        "other": acting_as("Other"),
        "admins": EDITOR,
    }
    return {"calendar": TODAY} | {name: put_link(site, who=who).code for name, who in owners.items()}


@pytest.fixture
def appellants(places, new_client):
    players = {name: Player(new_client(), place) for name, place in places.items()}
    for player in players.values():
        player.trace(WORD)
        player.send("appeals", word=WORD).raise_for_status()
    return players


def refunded(players):
    return {name for name, player in players.items() if player.game["score"] == 100}


def test_each_appeal_waits_for_the_owner_of_its_board(editor, maker, other_maker, places, appellants):
    for person, theirs in [
        (editor, {"calendar", "admins"}),
        (maker, {"maker", "maker again"}),
        (other_maker, {"other"}),
    ]:
        page = person.get("/appeals").text
        assert {name for name, place in places.items() if f'value="{place}"' in page} == theirs
        assert f"appealed against {len(theirs)} decoy" in person.get("").text


def test_a_makers_ruling_refunds_their_own_boards_and_no_others(site, maker, places, appellants):
    page = maker.post("/appeals/uphold", code=places["maker"], word=WORD)

    assert "refunded 2 games" in words_on(page) and "No appeals" in page.text
    assert refunded(appellants) == {"maker", "maker again"}
    assert appellants["maker"].client.get("/api/refunds").json()["refunds"][0]["word"] == WORD
    assert places["maker"] not in str(log_of(site))


def test_an_admins_ruling_refunds_the_calendar_and_their_links_but_no_makers(editor, appellants):
    assert "refunded 2 games" in words_on(editor.uphold(WORD))

    assert refunded(appellants) == {"calendar", "admins"}


def test_a_ruling_sent_twice_says_that_it_is_done(maker, places, appellants):
    _, again = (maker.post("/appeals/uphold", code=places["maker"], word=WORD) for _ in range(2))

    assert again.status_code == 422 and "freed already" in again.text


def test_keeping_a_decoy_answers_the_appeals_of_that_board_alone(maker, places, appellants):
    maker.post("/appeals/keep", code=places["maker"], word=WORD, reason="Bowls are quiet.")

    told = {name for name, each in appellants.items() if "are quiet" in each.client.get("/api/refunds").text}
    assert told == {"maker"}


def test_a_decoy_that_a_maker_keeps_does_not_hold_back_a_release_from_the_calendar(
    site, maker, places, appellants
):
    maker.post("/appeals/keep", code=places["maker"], word=WORD)
    correction = Correction(TODAY, NOISES.theme, NOISES.rows, frozenset({WORD}), frozenset(), False)

    wait_for(site.database.write(lambda db: correct_every_copy(db, [correction])))

    assert WORD in board_on(site, TODAY).board.also_fits


def test_a_makers_review_reaches_their_own_boards_now_and_later(site, maker, places, appellants):
    draft = maker.draft(file_of(reviewed=False))
    maker.send(f"{draft}/mark", word=WORD, fits=True)

    assert maker.post(f"{draft}/confirm").url.path == "/admin/links/new"

    assert refunded(appellants) == {"maker", "maker again"}
    later = [put_link(site, who=who).code for who in (acting_as(), acting_as("Other"), EDITOR)]
    assert [WORD in read(site, lambda db, at=at: boards.stored_at(db, at)).board.decoys for at in later] == [
        False,
        True,
        True,
    ]


def test_past_the_limit_on_rulings_players_are_still_refunded(maker, places, appellants, monkeypatch):
    monkeypatch.setattr(maker_limits, "MAX_RULINGS", 0)

    maker.post("/appeals/uphold", code=places["maker"], word=WORD)

    assert refunded(appellants) == {"maker", "maker again"}


def test_an_admin_can_share_from_the_review_or_by_ticking_drafts(editor, site):
    first, second = put_drafts(site, NOISES, replace(NOISES, theme="Din"))

    assert editor.post(f"/drafts/{first}/confirm", then="share").url.path == "/admin/links/new"
    assert (
        editor.post("/drafts/share", draft=[first, second]).url.query.decode()
        == f"draft={first}&draft={second}"
    )
    assert "Tick the drafts to share" in editor.post("/drafts/share").text


def test_removing_a_maker_shuts_them_out_and_leaves_their_things_to_the_admins(
    site, editor, maker, places, appellants, new_client
):
    [draft_id] = put_drafts(site, replace(NOISES, theme="Half done"), who=acting_as())

    editor.post("/people/remove", admin="Maker")

    assert maker.get("/links").url.path == "/admin/sign-in"
    assert maker.post(f"/drafts/{draft_id}/delete").url.path == "/admin/sign-in"
    assert appellants["maker"].finish()["score"] == 85
    assert "appealed against 4 decoys" in editor.get("").text
    assert "Left by Maker" in editor.get("/drafts").text and not drafts_titled(site, "Half done")[0].reviewed

    namesake = signed_in_maker(site, new_client())
    assert "No links yet" in namesake.get("/links").text
    assert namesake.get(f"/drafts/{draft_id}").status_code == 404


def test_a_request_under_way_when_its_maker_is_removed_changes_nothing(site, editor, maker):
    [draft_id] = put_drafts(site, who=acting_as())
    editor.post("/people/remove", admin="Maker")

    with pytest.raises(NotFound, match="account has been removed"):
        wait_for(retitle_draft(site, acting_as(), draft_id, "Too late"))


def test_a_maker_does_not_count_as_the_admin_who_must_remain(editor, maker):
    assert "only admin" in editor.post("/people/remove", admin="Editor").text
