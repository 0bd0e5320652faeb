from dataclasses import replace
from random import Random

import pytest

from crumble.errors import Refusal
from crumble.loose_ends.rules.explainer import Explainer
from crumble.loose_ends.rules.game import Count, Pass
from crumble.loose_ends.rules.play import pass_turn
from tests.helpers.loose_ends_positions import position, put

NO_WORDS = Explainer([], [])


def passed(game):
    return game.after(pass_turn(game, game.to_move, NO_WORDS, Random(1)))


def test_a_player_who_has_a_move_may_not_pass_even_if_it_costs():
    explainer = Explainer(["CATS"], [])

    with pytest.raises(Refusal, match="You have a move"):
        pass_turn(position("CAT", racks=("S", "E")), 0, explainer, Random(1))


def test_a_pass_is_free_and_draws_before_the_old_rack_goes_into_the_white_bag():
    game = passed(position("J", red="BC", white="DEN"))

    assert (game.racks[0], game.red, sorted(game.white)) == ("BCDE", "", sorted("NAEIL"))
    assert game.paid == (0, 0)
    assert game.history[-1].swapped


def test_a_swap_from_nearly_empty_bags_still_ends_with_four_tiles():
    game = passed(position("J", white="N"))

    assert (game.racks[0][0], len(game.racks[0])) == ("N", 4)
    assert sorted(game.racks[0] + game.white) == sorted("NAEIL")


def test_with_empty_bags_a_pass_keeps_the_rack():
    assert passed(position("J")).racks == ("AEIL", "MSTZ")


@pytest.mark.parametrize(("white", "passes"), [("", 3), ("NNN", 6)])
def test_one_round_of_passes_ends_the_game_or_two_while_the_bags_hold_tiles(white, passes):
    game = position("J", racks=("AEIL", "MSTZ", "BCDF"), white=white)
    while not game.finished:
        game = passed(game)

    assert game.turn == passes
    with pytest.raises(Refusal, match="over"):
        pass_turn(game, 0, NO_WORDS, Random(1))


def test_a_tile_starts_the_round_of_passes_again(explainer):
    game = put(position("J", racks=("Q", "AZ")).after(Pass()), "A", (8, 9), explainer)

    assert not passed(game).finished
    assert passed(passed(game)).finished


def test_a_player_with_no_tiles_is_skipped_and_the_last_tile_ends_the_game(explainer):
    game = put(put(position("J", racks=("A", "IL")), "A", (8, 9), explainer), "I", (8, 10), explainer)
    assert (game.to_move, game.final_count) == (1, None)

    assert put(game, "L", (8, 11), explainer).final_count == Count((0, 0), (0, 1), winners=(0,))


def test_each_tile_left_costs_three_and_ties_are_shared():
    game = replace(position("J", racks=("Q", "XZ", "V")), to_move=None)

    assert game.final_count == Count((3, 6, 3), (3, 6, 3), winners=(0, 2))
