"""What the boxes for typed words say must be what the judge then does."""

from collections import Counter
from itertools import groupby
from random import Random

from crumble.loose_ends.rules.board import Direction
from crumble.loose_ends.rules.computer import suggest
from crumble.loose_ends.rules.game import replay
from crumble.loose_ends.rules.play import LinesRefused, pass_turn, place, words_needed
from crumble.loose_ends.rules.tiles import new_deal
from crumble.loose_ends.rules.view import seat_view
from tests.helpers.loose_ends_positions import position, put

ACROSS, DOWN = Direction


def needed_for(game, square, letter, explainer):
    needed = words_needed(game, game.racks[game.to_move], explainer)
    runs = [each.run for each in needed if (each.square, each.letter) == (square, letter)]
    return {
        way: " ".join(run.text for run in group) for way, group in groupby(runs, lambda run: run.direction)
    }


def is_accepted(game, move, directions, explainer):
    typed = {way: " ".join(word.text for word in move.words if word.direction is way) for way in directions}
    try:
        place(game, game.to_move, move.square, move.letter, explainer, typed)
    except LinesRefused:
        return False
    return True


def test_a_word_that_still_stands_makes_its_box_optional(explainer):
    game = put(position("J", racks=("A", "MR")), "A", (8, 9), explainer, {ACROSS: "jam"})

    assert needed_for(game, (8, 10), "M", explainer) == {}
    assert needed_for(game, (8, 10), "R", explainer) == {ACROSS: "JAR"}


def test_a_tile_that_touches_nothing_in_its_row_can_still_spoil_the_word_there(explainer):
    game = put(position("F", "...A", racks=("I", "T")), "I", (8, 9), explainer, {ACROSS: "fire"})

    assert needed_for(game, (8, 11), "T", explainer) == {ACROSS: "FI", DOWN: "TA"}


def test_a_tile_that_spoils_a_word_bridging_two_runs_is_told_of_both(explainer):
    before = position("CH..DI", at=(8, 7), racks=("S", "A"))
    game = put(before, "S", (8, 13), explainer, {ACROSS: "childish"})

    assert needed_for(game, (8, 9), "A", explainer) == {ACROSS: "CHA DIS"}


def test_a_suggested_move_needs_the_boxes_that_are_asked_for_and_no_others(explainer):
    boxes_asked_for = Counter()
    for seed in range(8):
        rng = Random(seed)
        game = replay(new_deal(2 + seed % 3, rng))
        while not game.finished:
            if move := suggest(seat_view(game, game.to_move), explainer):
                asked = set(needed_for(game, move.square, move.letter, explainer))
                assert is_accepted(game, move, asked, explainer)
                assert not any(is_accepted(game, move, asked - {way}, explainer) for way in asked)
                boxes_asked_for[len(asked)] += 1
            game = game.after(move or pass_turn(game, game.to_move, explainer, rng))

    assert boxes_asked_for.total() > 400
    assert set(boxes_asked_for) == {0, 1, 2}
