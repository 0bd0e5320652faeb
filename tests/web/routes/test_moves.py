import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import httpx
import pytest
from fastapi.testclient import TestClient

from crumble.web.app import create_app
from tests.helpers.playing import NOISES, TODAY, Player, paths_for, put_board, solution
from tests.helpers.positions import RECORDED_GAMES, recorded_board


def test_a_new_game_shows_the_board_and_no_answers(client):
    game = client.get("/api/today").json()

    assert (game["date"], game["number"], game["difficulty"]) == ("2026-03-14", 73, "gentle")
    assert game["rows"] == list(NOISES.rows)
    assert [slot["length"] for slot in game["slots"]] == [6, 6, 5, 5, 5, 5, 4]
    assert {slot["word"] for slot in game["slots"]} == {None}
    assert (game["turn"], game["score"], game["finished"]) == (0, 100, False)


@pytest.mark.parametrize("name", RECORDED_GAMES)
def test_a_recorded_game_replays_over_http(name, site, player):
    put_board(site, recorded_board(name))

    for step in RECORDED_GAMES[name]["steps"]:
        reply = player.send("trace", turn=player.game["turn"], path=step["path"]).json()

        assert (reply["verdict"], reply["word"]) == (step["verdict"], step["word"])
        assert reply["game"] == player.game
        assert (reply["game"]["rows"], reply["game"]["score"]) == (step["rows"], step["score"])


def test_only_moves_that_change_the_game_take_a_turn(player):
    replies = [player.trace(word) for word in ("CROW", "BOWL", "BOWL", "CRASH", "CRASH", "CPSL", "SPLASH")]

    assert [(reply["verdict"], reply["cost"], reply["game"]["turn"]) for reply in replies] == [
        ("fits_theme", 0, 0),
        ("decoy", 15, 1),
        ("known_decoy", 0, 1),
        ("not_yet", 0, 2),
        ("not_yet", 0, 2),
        ("not_a_word", 0, 2),
        ("cleared", 0, 3),
    ]


def test_a_word_of_the_wrong_length_is_told_so(player):
    assert "four to seven" in player.trace("BOW")["message"]
    assert "not in our list" in player.trace("CPSL")["message"]


def test_an_offensive_word_is_never_repeated(site, player):
    put_board(site, recorded_board("clean-board"))

    reply = player.trace("WOP")

    assert reply["word"] is None
    assert "WOP" not in reply["message"]


def test_no_answer_or_uncharged_decoy_reaches_the_player_early(player, client):
    sent = [json.dumps(player.hint()), json.dumps(player.trace("SPLASH"))]
    sent += [client.get(url).text for url in ("/", f"/play/{TODAY}", "/api/today", f"{player.url}/result")]

    secrets = {*NOISES.words, *NOISES.decoys, *NOISES.also_fits} - {"SPLASH"}
    assert {word for word in secrets if word in "".join(sent)} == set()


def test_a_retry_gets_the_game_back_and_costs_nothing(player):
    first, again = player.send("hint", turn=0), player.send("hint", turn=0)

    assert (first.status_code, again.status_code) == (200, 409)
    assert again.json()["game"] == first.json()["game"]
    assert player.game["mistakes"] == 1


def test_fifty_copies_of_one_hint_sent_at_once_charge_once(address):
    with httpx.Client(base_url=address, timeout=30) as client, ThreadPoolExecutor(50) as pool:
        player = Player(client)
        assert player.game["turn"] == 0

        statuses = sorted(pool.map(lambda _: player.send("hint", turn=0).status_code, range(50)))

        assert statuses == [200] + [409] * 49
        assert player.game["score"] == 85


def test_a_move_meant_for_a_replaced_board_costs_nothing(site, player):
    seen = player.game
    put_board(site, replace(NOISES.mirrored(), theme="Listen"))

    reply = player.send("hint", turn=0, board_id=seen["board_id"])

    assert reply.status_code == 409
    assert (reply.json()["game"]["theme"], reply.json()["game"]["mistakes"]) == ("Listen", 0)


def test_a_finished_game_takes_no_more_moves(player):
    game = player.finish()

    assert game["rows"] == ["......"] * 6
    assert player.send("hint", turn=game["turn"]).status_code == 409


@pytest.mark.parametrize(
    "path",
    [[], [[0, 0], [1, 1]], [[0, 0], [0, 2]], [[0, 0], [0, 1], [0, 0]], [[6, 0]], [[-1, 0]], [[10**30, 0]]],
)
def test_cells_that_are_not_a_path_are_refused_after_the_day_and_the_turn(path, client, player):
    assert Player(client, "2026-03-15").send("trace", turn=7, path=path).status_code == 404
    assert player.send("trace", turn=7, path=path).status_code == 409
    assert player.send("trace", turn=0, path=path).status_code == 422


def test_an_emptied_cell_is_not_part_of_any_path(player):
    player.trace("SPLASH")

    assert player.send("trace", turn=1, path=[[0, 2], [0, 3]]).status_code == 422


@pytest.mark.parametrize(
    "body",
    [
        '{"turn": NaN}',
        '{"turn": 1e999}',
        '{"turn": "\\ud800"}',
        '{"turn": true}',
        "{}",
        "[",
        '{"\\ud800": 1}',
    ],
)
def test_a_malformed_body_is_refused_plainly(body, player):
    reply = player.client.post(
        f"{player.url}/hint", content=body, headers={"Content-Type": "application/json"}
    )

    assert reply.status_code == 422
    assert isinstance(reply.json()["detail"], str)


def test_a_huge_body_is_refused(player):
    assert player.send("trace", turn=0, path=[[0, 0]] * 10_000).status_code == 413


def test_players_do_not_see_each_other(player, new_client):
    player.hint()

    assert Player(new_client()).game["turn"] == 0


def test_a_first_request_may_be_a_move(client):
    reply = client.post(
        f"/api/games/{TODAY}/trace", json={"turn": 0, "path": paths_for(NOISES.rows, "BOWL")[0]}
    )

    assert reply.json()["verdict"] == "decoy"
    assert Player(client).game["decoys"] == ["BOWL"]


def test_progress_survives_a_restart(player, settings, clock):
    player.hint()
    before = player.trace(solution()[0][0])["game"]

    with TestClient(create_app(settings, clock), cookies=player.client.cookies) as restarted:
        assert Player(restarted).game == before
        assert Player(restarted).finish()["score"] == 85
