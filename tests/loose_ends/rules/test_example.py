"""The example game is a legal one, and the rules page tells the truth about it."""

from collections import Counter
from random import Random

from crumble.loose_ends.rules import example
from crumble.loose_ends.rules.board import Direction
from crumble.loose_ends.rules.game import Pass
from crumble.loose_ends.rules.play import pass_turn, place
from crumble.loose_ends.rules.tiles import RED, WHITE


def test_every_move_of_the_example_is_legal_with_the_words_given(explainer):
    assert (Counter(example.DEAL.red), Counter(example.DEAL.white)) == (Counter(RED), Counter(WHITE))
    for game, move in zip(example.positions(), example.MOVES, strict=False):
        if isinstance(move, Pass):
            assert Counter(pass_turn(game, game.to_move, explainer, Random(0)).white) == Counter(move.white)
        else:
            typed = {
                way: " ".join(word.text for word in move.words if word.direction is way) for way in Direction
            }
            judged = place(game, game.to_move, move.square, move.letter, explainer, typed)
            assert Counter(word.text for word in judged.words) == Counter(word.text for word in move.words)


def test_the_example_has_the_dead_square_the_swap_and_the_count_that_its_captions_describe(explainer):
    positions = example.positions()
    board = positions[13].board

    assert explainer.letters_that_fit(board.rows[7])[9] == "IU"
    assert explainer.letters_that_fit(board.columns[9])[7] == "N"
    assert all(map(explainer.knows, ["DUKE", "UNAPPEALING"]))
    assert (positions[37].racks[1], positions[38].history[-1].swapped) == ("QBMD", True)
    assert positions[-1].final_count == ((0, 3), (9, 18), (0,))
