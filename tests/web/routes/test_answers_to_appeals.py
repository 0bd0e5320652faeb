"""An appeal reaches the editor, and the answer reaches the player, whatever linking does in between."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from crumble.formats.titles import MAX_REASON_LENGTH
from tests.helpers.desk import log_of, words_on
from tests.helpers.histories import enter_code, export, get_code, link, play
from tests.helpers.playing import TODAY, Player

BOWL = {"date": str(TODAY), "word": "BOWL"}


@pytest.fixture
def finished_first(new_client, clock):
    other = play(new_client()).client
    clock.advance(minutes=1)
    return other


def appeal(player):
    player.trace("BOWL")
    player.send("appeals", word="BOWL").raise_for_status()


def keep(editor, reason):
    return editor.post("/appeals/keep", day=str(TODAY), word="BOWL", reason=reason)


def news(client):
    return client.get("/api/refunds").json()


@pytest.mark.parametrize("order", [1, -1])
def test_an_appeal_outlives_the_setting_aside_of_its_game(editor, finished_first, player, order):
    appeal(player)
    player.finish()
    before = export(player.client)["appeals"]

    link(*[finished_first, player.client][::order])

    assert export(finished_first)["appeals"] == before != []
    assert "BOWL 1 appeal" in words_on(editor.get("/appeals"))
    editor.uphold("BOWL")
    assert news(finished_first)["refunds"] == [BOWL | {"number": 73, "score": 100}]
    assert export(finished_first)["set_aside_games"][0]["score"] == 100


def test_the_same_appeal_on_both_devices_becomes_one(editor, player, new_client):
    other = Player(new_client())
    appeal(player)
    appeal(other)

    link(player.client, other.client)

    assert "BOWL 1 appeal " in words_on(editor.get("/appeals"))


def test_an_appeal_that_races_a_link_is_kept_or_refused(finished_first, player):
    player.trace("BOWL")
    code = get_code(finished_first)

    with ThreadPoolExecutor(1) as pool:
        pool.submit(enter_code, player.client, code)
        accepted = player.send("appeals", word="BOWL").is_success

    assert len(export(finished_first)["appeals"]) == accepted


@pytest.mark.parametrize("told", [False, True])
def test_a_refund_in_a_game_set_aside_stays_in_the_export(editor, finished_first, player, told):
    player.trace("BOWL")
    editor.uphold("BOWL")
    player.client.post("/api/refunds/seen", json={"refunds": [BOWL] * told})

    link(finished_first, player.client)

    assert export(finished_first)["refunds"] == [BOWL | {"told": told}]


@pytest.mark.parametrize("reason", ["", "A bowl is <b>silent</b>."])
def test_an_appeal_turned_down_is_told_once_and_stays_with_its_game(site, editor, player, reason):
    appeal(player)

    keep(editor, f" {reason}\n")

    answer = [BOWL | {"number": 73, "reason": reason}]
    assert news(player.client)["turned_down"] == answer
    left = player.client.post("/api/refunds/seen", json={"refunds": [], "turned_down": [BOWL]})
    assert left.json() == {"refunds": []}
    assert player.client.get(f"{player.url}/appeals").json()["turned_down"] == answer
    assert export(player.client)["appeals_turned_down"] == [BOWL | {"reason": reason, "told": True}]
    assert log_of(site)[0].endswith(reason)


def test_each_player_keeps_the_reason_that_they_were_given(editor, new_client):
    players = [Player(new_client()) for _ in range(2)]
    for player, reason in zip(players, ["No.", "Still no."], strict=True):
        appeal(player)
        assert "turned_down" not in news(player.client)
        keep(editor, reason)

    assert [news(each.client)["turned_down"][0]["reason"] for each in players] == ["No.", "Still no."]


def test_an_editor_who_thinks_again_is_not_reported_as_refusing(editor, player):
    appeal(player)
    keep(editor, "No.")

    editor.uphold("BOWL")

    assert list(news(player.client)) == ["refunds"]


def test_a_reason_past_the_limit_is_refused_and_not_lost(editor, player):
    appeal(player)
    reason = "x" * (MAX_REASON_LENGTH + 1)

    refused = keep(editor, reason)

    assert (refused.status_code, f'value="{reason}"' in refused.text) == (422, True)
    assert f"the limit is {MAX_REASON_LENGTH}" in refused.text
    assert "turned_down" not in news(player.client)
