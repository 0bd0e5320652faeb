from concurrent.futures import ThreadPoolExecutor

import pytest

from crumble.services.recounting import recount
from crumble.storage import boards, tallies
from crumble.storage.desk import refunds
from tests.helpers.desk import EDITOR
from tests.helpers.histories import get_code
from tests.helpers.playing import NOISES, TODAY, Player, solution, wait_for


def show_rest(player, **seen):
    return player.send("show-rest", **{"turn": player.game["turn"]} | seen)


def take_all_but_two(player):
    """That leaves a word of five letters to be hinted, and the last word."""
    for _, path in solution()[:-1]:
        player.send("trace", turn=player.game["turn"], path=path)


def follow_the_hints(player):
    while not player.game["finished"]:
        if player.hint()["verdict"] == "nothing_to_hint":
            player.send("trace", turn=player.game["turn"], path=player.game["hint"])
    return player.game


def forgive(site, word):
    wait_for(site.database.write(lambda db: refunds.forgive(db, [boards.on_day(db, TODAY)], [word])))


@pytest.mark.parametrize(("hints_taken", "cost"), [(0, 75), (2, 45), (5, 0)])
def test_it_costs_what_it_said_which_is_what_the_hints_would_have(new_client, hints_taken, cost):
    shown, hinted = Player(new_client()), Player(new_client())
    for player in (shown, hinted):
        take_all_but_two(player)
        for _ in range(hints_taken):
            player.hint()
    stated = shown.game["rest_cost"]

    reply = show_rest(shown, rest_cost=stated).json()

    assert (reply["verdict"], stated, reply["cost"]) == ("shown", cost, cost)
    assert (reply["game"]["finished"], reply["game"]["shown"], reply["game"]["score"]) == (True, True, 25)
    assert (follow_the_hints(hinted)["score"], hinted.game["shown"]) == (25, False)


def test_as_a_first_move_it_plays_out_every_word_for_the_lowest_score(player):
    reply = show_rest(player).json()

    assert (reply["cost"], reply["game"]["score"], reply["game"]) == (90, 10, player.game)
    spelled = ["".join(step["rows"][row][column] for row, column in step["path"]) for step in reply["steps"]]
    assert sorted(spelled) == sorted(NOISES.words)


def test_the_result_tells_the_words_found_from_those_shown(player):
    take_all_but_two(player)
    show_rest(player)

    result = player.client.get(f"{player.url}/result").json()

    assert result["shown"]
    assert [(step["verdict"], step["cost"]) for step in result["steps"]] == [
        *[("cleared", 0)] * 5,
        ("shown", 75),
        ("shown", 0),
    ]


def test_a_retry_costs_nothing_more_and_is_told_what_the_first_copy_did(player):
    first = show_rest(player).json()

    again = show_rest(player, turn=0)

    assert (again.status_code, player.game) == (409, first["game"])
    assert again.json()["played"]["steps"] == first["steps"]


def test_of_many_copies_at_once_one_is_played_and_counted(site, player):
    board_id = player.trace("CRASH")["game"]["board_id"]

    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(lambda _: player.send("show-rest", turn=1).status_code, range(6))

    figures = wait_for(site.database.read(lambda db: tallies.figures(db, board_id)))
    assert sorted(statuses) == [200, *[409] * 5]
    assert (figures.scores, figures.hints) == ({10: 1}, player.game["hints"])


def test_a_tab_that_is_behind_is_shown_nothing(player):
    player.trace("RUMBLE")

    refused = show_rest(player, turn=0)

    assert (refused.status_code, refused.json()["played"], player.game["finished"]) == (409, None, False)
    assert "SPLASH" not in refused.text


def test_a_price_that_a_refund_has_changed_is_not_charged(site, player):
    player.trace("BOWL")
    agreed = player.game["rest_cost"]
    forgive(site, "BOWL")

    refused = show_rest(player, rest_cost=agreed)

    assert (agreed, refused.status_code, refused.json()["game"]["rest_cost"]) == (75, 409, 90)


def test_a_later_refund_raises_the_score_and_a_recount_finds_nothing_wrong(site, player):
    player.trace("BOWL")
    take_all_but_two(player)
    board_id = show_rest(player).json()["game"]["board_id"]

    forgive(site, "BOWL")

    figures = wait_for(site.database.read(lambda db: tallies.figures(db, board_id)))
    assert (player.game["score"], figures.scores, figures.hints) == (25, {25: 1}, 5)
    assert wait_for(recount(site, EDITOR)) == []


def test_it_counts_as_finished_survives_linking_and_is_exported(player, new_client):
    show_rest(player)
    other = new_client()

    other.post("/api/progress/link", json={"code": get_code(player.client)}).raise_for_status()

    assert Player(other).game["shown"]
    assert other.get("/api/stats").json()["current_streak"] == 1
    [game] = other.get("/api/progress/export").json()["games"]
    assert (game["score"], game["moves"][0]["verdict"]) == (10, "shown")


def test_a_practice_game_can_be_shown_too(client):
    reply = client.post("/api/demo", json={"history": [None], "path": None, "show_rest": True}).json()

    assert (reply["verdict"], reply["cost"], len(reply["steps"])) == ("shown", 75, 7)
