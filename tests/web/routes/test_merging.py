from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.helpers.histories import (
    crowd,
    day,
    enter_code,
    export,
    get_code,
    link,
    play,
    play_on_its_day,
    put_noises,
    stats,
)
from tests.helpers.playing import TODAY, Player, paths_for, solution
from tests.helpers.shared_links import put_link


@pytest.fixture
def other(new_client):
    return new_client()


@pytest.fixture(params=["from the first", "from the second"])
def merge(request, client, other):
    """Which device shows the code must make no difference."""
    return lambda: link(client, other) if request.param == "from the first" else link(other, client)


def test_linked_devices_share_both_histories_and_later_moves(site, client, other, merge):
    put_noises(site, -1, -2)
    play(client, -1)
    play(other, -2, hints=1)

    assert merge() == {"games": 2, "set_aside": 0, "set_aside_days": []}

    Player(client).trace("BOWL")
    assert Player(other).game["decoys"] == ["BOWL"]
    assert stats(client) == stats(other)
    assert (stats(client)["played"], stats(client)["average"]) == (3, 92.5)


def test_the_game_finished_first_stands_and_the_other_is_kept_aside(site, client, other, clock, merge):
    begun_first = play(client, hints=1, finish=False)
    clock.advance(minutes=1)
    play(other, hints=2)
    clock.advance(minutes=1)
    begun_first.finish()
    before = export(client)["games"]

    assert merge() == {"games": 1, "set_aside": 1, "set_aside_days": [str(TODAY)]}

    assert Player(client).game["score"] == 70
    assert export(client)["set_aside_games"] == before
    assert (crowd(site).players, crowd(site).hints, crowd(site).scores) == (1, 2, {70: 1})


def test_a_finished_game_stands_over_an_unfinished_one_begun_earlier(client, other, clock, merge):
    play(client, hints=1, finish=False)
    clock.advance(minutes=1)
    play(other)

    merge()

    assert Player(client).game["finished"]


def test_the_game_that_is_further_on_stands_over_one_begun_earlier(client, other, clock, merge):
    play(client, hints=3, finish=False)
    clock.advance(minutes=1)
    further_on = Player(other)
    further_on.send("trace", turn=0, path=next(iter(solution()))[1]).raise_for_status()
    before = further_on.game

    merge()

    assert Player(client).game == before


def test_linking_names_the_days_that_both_had_played(site, client, other, merge):
    put_noises(site, -1, -2)
    code = put_link(site).code
    play(client, -1)
    for device in (client, other):
        play(device, 0, hints=1, finish=False)
        play(device, -2, hints=1, finish=False)
        Player(device, code).hint()

    assert merge() == {"games": 4, "set_aside": 3, "set_aside_days": [str(day(-2)), str(TODAY)]}


def test_of_two_games_equally_far_on_the_one_begun_first_stands(client, other, clock, merge):
    Player(client).trace("BOWL")
    clock.advance(minutes=1)
    play(other, hints=2, finish=False)

    merge()

    game = Player(other).finish()
    assert (game["decoys"], game["hints"]) == (["BOWL"], 0)


def test_a_move_meant_for_a_game_that_was_set_aside_costs_nothing(client, other, clock, merge):
    Player(other).trace("BLANK")
    clock.advance(minutes=1)
    player = Player(client)
    seen = player.trace("BOWL")["game"]
    move = {"turn": seen["turn"], "path": paths_for(seen["rows"], "BOWL")[0]}

    merge()

    refused = player.send("trace", **move, checksum=seen["checksum"])
    assert (refused.status_code, player.game["decoys"]) == (409, ["BLANK"])
    assert player.send("trace", **move, checksum=refused.json()["game"]["checksum"]).status_code == 200


def test_a_game_that_is_set_aside_still_holds_its_place_in_a_streak(site, client, other, clock, merge):
    put_noises(site, -1)
    begun_on_its_day = play_on_its_day(client, clock, -1, hints=1, finish=False)
    play(other, -1)
    clock.advance(minutes=1)
    begun_on_its_day.finish()
    play(client)

    merge()

    assert (stats(other)["current_streak"], stats(other)["average"]) == (2, 100)


def test_a_second_merge_brings_along_linked_devices_and_set_aside_games(client, other, new_client):
    third = new_client()
    for device in (client, other, third):
        play(device)
    link(client, other)

    link(third, client)

    assert export(other) == export(third)
    assert (export(third)["devices"], len(export(third)["set_aside_games"])) == (3, 2)


def test_a_first_move_that_races_a_link_is_kept(site, client, new_client):
    for round_number in range(1, 6):
        joiner, code = new_client(), get_code(client)
        get_code(joiner)
        put_noises(site, -round_number)

        with ThreadPoolExecutor(2) as pool:
            linking = pool.submit(enter_code, joiner, code)
            play(joiner, -round_number, hints=1, finish=False)

        assert linking.result().status_code == 200
        assert stats(client)["played"] == round_number
