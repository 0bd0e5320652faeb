"""A played board leaves the calendar, and its games go with it."""

from dataclasses import replace

import pytest

from crumble.services.desk.day_edits import withdraw
from crumble.services.recounting import recount
from crumble.storage.schema.play import moves
from tests.helpers.choices import choose
from tests.helpers.desk import EDITOR, board_on, drafts_titled, file_of, words_on
from tests.helpers.histories import count_rows, day, export, link, play, play_on_its_day, put_noises, stats
from tests.helpers.playing import NOISES, TODAY, Player, paths_for, put_board, wait_for

NEW = replace(NOISES.mirrored(), theme="Ours")


def withdraw_today(site):
    wait_for(withdraw(site, EDITOR, TODAY, board_on(site, TODAY).id, None))


each_way_to_leave = pytest.mark.parametrize(
    "leave",
    [lambda site: put_board(site, NEW), withdraw_today, lambda site: choose(site, first_day=day(1))],
    ids=["replaced", "withdrawn", "before the first day"],
)


def code_of(game):
    return f"{game['date']}-{game['board_id']}"


@each_way_to_leave
def test_whoever_began_it_can_finish_it_and_keeps_it(site, client, clock, player, leave):
    put_noises(site, -1)
    play_on_its_day(client, clock, -1)
    seen = player.hint()["game"]

    leave(site)

    assert f"/play/{code_of(seen)}" in client.get("/stats").text
    moved = player.send("hint", turn=1, board_id=seen["board_id"]).raise_for_status().json()["game"]
    assert (moved["hints"], moved["code"], moved["number"]) == (2, code_of(seen), None)
    assert Player(client, moved["code"]).finish()["score"] == 70
    assert "has left the calendar" in words_on(client.get(f"/play/{moved['code']}"))
    assert (stats(client)["finished"], stats(client)["current_streak"]) == (2, 2)
    assert [(game["date"], game["score"]) for game in export(client)["games"]][-1] == (str(TODAY), 70)
    assert wait_for(recount(site, EDITOR)) == []


@each_way_to_leave
def test_nobody_else_sees_it(site, player, new_client, leave):
    seen, stranger = player.hint()["game"], new_client()
    Player(stranger, day(-9)).hint()

    leave(site)

    assert stranger.get(f"/api/games/{code_of(seen)}").status_code == 404
    assert stranger.get(f"/play/{code_of(seen)}").status_code == 404
    assert Player(stranger).send("hint", turn=0, board_id=seen["board_id"]).status_code in (404, 409)
    for path in ("/", f"/play/{TODAY}", "/archive", "/api/archive?q=noise"):
        assert NOISES.theme not in stranger.get(path).text


def test_the_new_board_can_be_played_too_and_the_day_counts_once(site, client, player):
    seen = player.hint()["game"]
    put_board(site, NEW)
    assert f"Still yours to finish: {NOISES.theme}" in words_on(client.get("/"))

    assert Player(client, TODAY, NEW).finish()["score"] == 100
    Player(client, code_of(seen)).finish()

    assert (stats(client)["finished"], stats(client)["current_streak"]) == (2, 1)
    listed = client.get("/api/archive?state=finished").json()["days"]
    assert [(each["theme"], each.get("code")) for each in listed] == [
        ("Ours", None),
        (NOISES.theme, code_of(seen)),
    ]


def test_a_board_that_comes_back_has_its_games_and_may_only_forgive(site, client, player):
    player.trace("BOWL")
    player.hint()
    seen = player.finish()
    put_board(site, NEW)

    stricter = replace(NOISES, theme="Din", also_fits=frozenset(), decoys=NOISES.decoys | {"CROW"})
    put_board(site, stricter.forgiving(["BOWL"]))

    game = player.game
    assert (game["board_id"], game["theme"], game["score"]) == (seen["board_id"], "Din", 85)
    assert stats(client)["average"] == 85
    assert "CROW" not in board_on(site, TODAY).board.decoys
    assert Player(client, code_of(seen)).game == game


def test_on_another_day_it_is_a_new_puzzle_and_both_days_can_be_earned(editor, client, clock):
    play(client)

    editor.agree(editor.change_day(TODAY, "swap", other_day=str(day(1))))
    clock.advance(days=1)
    play(client, 1)

    assert stats(client)["current_streak"] == 2


def test_an_appeal_on_it_is_answered_and_refunded(site, client, player, editor):
    code = code_of(player.trace("BOWL")["game"])
    player.finish()
    put_board(site, NEW)

    client.post(f"/api/games/{code}/appeals", json={"word": "BOWL"}).raise_for_status()
    assert code in editor.get("/appeals").text
    editor.post("/appeals/uphold", code=code, word="BOWL").raise_for_status()

    [refund] = client.get("/api/refunds").json()["refunds"]
    assert refund == {"date": str(TODAY), "number": None, "code": code, "word": "BOWL", "score": 100}
    assert export(client)["refunds"][0]["date"] == str(TODAY)


def test_linking_keeps_one_devices_old_board_and_the_others_new_one(site, client, new_client):
    play(client)
    put_board(site, NEW)
    Player(other := new_client(), TODAY, NEW).finish()

    link(client, other)

    assert (stats(other)["finished"], stats(other)["current_streak"]) == (2, 1)


@pytest.mark.parametrize("hints_before", [0, 1])
@pytest.mark.parametrize("others_play", [False, True])
def test_a_move_that_races_the_change_lands_on_the_board_seen_or_costs_nothing(
    site, player, new_client, monkeypatch, hints_before, others_play
):
    if others_play:
        Player(new_client()).hint()
    if hints_before:
        player.hint()
    seen, write = player.game, site.database.write_quickly
    # The same tiles spell a decoy on the new board too.
    twin = replace(NOISES, theme="Ours", words=(*NOISES.words[:-1], "MOOB"))

    async def replace_then_write(job):
        monkeypatch.undo()
        put_board(site, twin)
        return await write(job)

    monkeypatch.setattr(site.database, "write_quickly", replace_then_write)
    reply = player.send("trace", turn=hints_before, path=paths_for(NOISES.rows, "BOWL")[0])

    assert (player.game["theme"], player.game["turn"]) == ("Ours", 0)
    if hints_before or others_play:
        assert Player(player.client, code_of(seen)).game["decoys"] == ["BOWL"]
    else:
        assert (reply.status_code, count_rows(site, moves)) == (409, 0)


def test_the_desk_asks_first_and_says_how_many_players(site, editor, new_client):
    for _ in range(2):
        Player(new_client()).hint()
    draft = editor.draft(file_of(TODAY, board=NEW))
    draft_id = draft.removeprefix("/drafts/")

    for question in (
        editor.change_day(TODAY, "withdraw"),
        editor.change_day(TODAY, "swap", other_day=str(day(3))),
        editor.change_day(TODAY, "fill", draft=draft_id),
        editor.post("/drafts/publish", draft=draft_id),
        editor.upload({"board.json": file_of(TODAY, board=NEW)}, "publish"),
        editor.post("/site", first_day=str(day(1))),
        editor.post(f"{draft}/schedule", day=str(TODAY)),
    ):
        assert "This affects 2 players" in words_on(question), question.url
        assert board_on(site, TODAY).board == NOISES

    Player(new_client()).hint()  # a busy board must not keep the editor answering
    editor.agree(question)
    assert board_on(site, TODAY).board == NEW
    assert len(drafts_titled(site, NOISES.theme)) == 1


def test_a_first_move_since_the_preview_makes_the_desk_ask_again(site, editor, player):
    preview = editor.post("/site", first_day=str(day(1)))
    player.hint()

    assert "This affects 1 player." in words_on(editor.agree(preview))
    assert board_on(site, TODAY)
