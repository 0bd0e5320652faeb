from dataclasses import replace
from random import Random

import pytest

from crumble.loose_ends.rules.computer import Strength, computer_move, suggest
from crumble.loose_ends.rules.explainer import Explainer
from crumble.loose_ends.rules.game import Pass
from crumble.loose_ends.rules.play import place
from crumble.loose_ends.rules.view import seat_view
from tests.helpers.loose_ends_positions import play_out, position

J_AT_THE_EDGE_OF_GREEN = position("X", "", "..J", racks=("AOU", "E"))


@pytest.mark.parametrize("strength", Strength)
def test_every_strength_plays_by_the_rules_whatever_the_hidden_tiles_are(strength, explainer):
    for game in play_out(7, 3, explainer)[2][:-1:5]:
        racks = tuple(
            rack if seat == game.to_move else "E" * len(rack) for seat, rack in enumerate(game.racks)
        )
        disguised = replace(game, racks=racks, red=game.red[::-1], white=game.white[::-1])

        move = computer_move(game, strength, explainer, Random(1))

        if isinstance(move, Pass):
            assert suggest(seat_view(game, game.to_move), explainer) is None
        else:
            assert move == place(game, game.to_move, move.square, move.letter, explainer)
            assert move == computer_move(disguised, strength, explainer, Random(1))


@pytest.mark.parametrize(("strength", "word"), [("easy", "JAM"), ("medium", "JAM"), ("hard", "OJ")])
def test_only_the_strongest_sees_a_free_move_that_needs_a_rare_word(strength, word):
    move = computer_move(
        J_AT_THE_EDGE_OF_GREEN, Strength(strength), Explainer(["JAM", "OJ"], ["JAM"]), Random(1)
    )

    assert [each.text for each in move.words] == [word]


def test_a_weaker_player_misses_the_free_move_more_often():
    game, explainer = J_AT_THE_EDGE_OF_GREEN, Explainer(["OJ", "JAM", "JUG"], ["OJ", "JAM", "JUG"])

    def paid(strength):
        moves = [computer_move(game, strength, explainer, Random(seed)) for seed in range(40)]
        return sum(game.board.cost(move.square) for move in moves)

    assert paid(Strength.EASY) > paid(Strength.MEDIUM)


def test_the_easiest_still_moves_when_only_a_rare_word_allows_it():
    move = computer_move(position("J"), Strength.EASY, Explainer(["JAPE"], []), Random(1))

    assert [word.text for word in move.words] == ["JAPE"]


def test_only_the_strongest_avoids_leaving_its_rival_a_free_move():
    # Either tile is free, but after the O an E would be free too.
    explainer = Explainer(["OX", "EOX", "IX"], [])
    game = position("X", racks=("OI", "EEEE"))

    def letters(strength):
        return {computer_move(game, strength, explainer, Random(seed)).letter for seed in range(8)}

    assert (letters(Strength.MEDIUM), letters(Strength.HARD)) == ({"O", "I"}, {"I"})


def test_show_me_a_move_gives_the_cheapest_with_the_plainest_words():
    explainer = Explainer(["JAM", "OJ", "UJ"], ["JAM", "UJ"])

    move = suggest(seat_view(J_AT_THE_EDGE_OF_GREEN, 0), explainer)

    assert [word.text for word in move.words] == ["UJ"]


def test_show_me_a_move_has_nothing_for_a_player_who_must_pass():
    assert suggest(seat_view(position("J"), 0), Explainer([], [])) is None
