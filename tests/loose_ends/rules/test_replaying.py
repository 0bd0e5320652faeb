from collections import Counter
from random import Random

import pytest

from crumble.errors import Refusal
from crumble.loose_ends.rules.game import Pass, replay
from crumble.loose_ends.rules.notation import read_deal, read_move, write_deal, write_move
from crumble.loose_ends.rules.tiles import RED, TILE_SET, WHITE, new_deal
from tests.helpers.loose_ends_positions import play_out, words_of


def test_racks_are_dealt_from_the_red_bag():
    game = replay(new_deal(4, Random(1)))

    assert [len(tiles) for tiles in (*game.racks, game.red, game.white)] == [4, 4, 4, 4, 14, 30]
    assert "".join(sorted("".join(game.racks) + game.red)) == RED
    assert "".join(sorted(game.white)) == WHITE != game.white


@pytest.mark.parametrize("seats", [1, 5])
def test_a_game_needs_two_to_four_seats(seats):
    with pytest.raises(Refusal, match="two to four"):
        new_deal(seats, Random(1))


def test_whole_games_lose_no_tile_and_replay_from_their_records(explainer):
    swaps = 0
    for seed, seats in enumerate([2, 3, 4] * 4):
        deal, moves, games = play_out(seed, seats, explainer)
        swaps += sum(isinstance(move, Pass) and move.white is not None for move in moves)

        for game in games:
            assert Counter(game.board.tiles + "".join(game.racks) + game.red + game.white) == TILE_SET
        assert replay(read_deal(write_deal(deal)), [read_move(write_move(m)) for m in moves]) == games[-1]
    assert swaps


def test_a_stored_game_replays_as_written_even_if_its_word_has_left_the_list():
    moves = ["J 8,8", "swap SEQZXV", "pass", "A 8,9 JAQ:across:8,8"]

    game = replay(read_deal("2 JBCDQZXVFAG HSE"), map(read_move, moves))

    assert (game.racks, game.red, game.white, words_of(game)) == (("BCDF", "GHSS"), "", "EQZXV", ["JAQ"])
