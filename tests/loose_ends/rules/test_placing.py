import pytest

from crumble.errors import Refusal
from crumble.loose_ends.rules.board import CENTRE, Board, BoardWord, Direction
from crumble.loose_ends.rules.explainer import Explanation
from crumble.loose_ends.rules.play import LinesRefused, Option, legal_moves, place
from tests.helpers.loose_ends_positions import play_out, position, put, words_of


def test_the_first_tile_goes_on_the_centre_and_needs_no_word(explainer):
    game = position(racks=("JAIL", "MSTZ"), red="B", white="E")

    with pytest.raises(Refusal, match="centre"):
        put(game, "J", (8, 9), explainer)
    game = put(game, "j", CENTRE, explainer)

    assert (game.racks[0], game.red, game.white, game.to_move, words_of(game)) == ("AILB", "", "E", 1, [])


def test_ja_can_be_meant_as_jam_and_become_jail(explainer):
    game = position("J", racks=("AL", "IZ"))

    game = put(game, "A", (8, 9), explainer, {Direction.ACROSS: "jam"})
    assert words_of(game) == ["JAM"]
    game = put(put(game, "I", (8, 10), explainer), "L", (8, 11), explainer)

    assert game.standing_words(Direction.ACROSS, 8) == (BoardWord("JAIL", CENTRE, Direction.ACROSS),)


def test_a_square_can_be_dead_though_its_row_and_column_each_have_an_explanation(explainer):
    board = position("....J", "....A", "....Z", "QUIC.", at=(5, 5)).board
    square = (8, 9)

    assert all(isinstance(explainer.explain(board.line(way, square)), Explanation) for way in Direction)
    assert explainer.letters_that_fit(board.rows[8])[9] == "HK"
    assert explainer.letters_that_fit(board.columns[9])[8] == "Z"
    assert square in board.open_squares()
    assert square not in {move.square for move in legal_moves(board, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", explainer)}


@pytest.mark.parametrize(
    ("seat", "square", "letter", "reason"),
    [
        (1, (8, 9), "M", "not your turn"),
        (0, (8, 9), "M", "not on your rack"),
        (0, (8, 9), "", "not on your rack"),
        (0, (8, 9), "AE", "not on your rack"),
        (0, (8, 8), "A", "already has a tile"),
        (0, (9, 9), "A", "directly beside"),
        (0, (8, 14), "A", "outside the playing area"),
        (0, (-9, 9), "A", "outside the playing area"),
        (0, (8, 99), "A", "outside the playing area"),
    ],
)
def test_a_move_against_the_rules_is_refused_with_its_reason(seat, square, letter, reason, explainer):
    with pytest.raises(Refusal, match=reason):
        place(position("J"), seat, square, letter, explainer)


def test_a_refusal_names_each_line_and_run_that_fails(explainer):
    with pytest.raises(LinesRefused) as refused:
        put(position("AJ", "Q.", racks=("Z", "E")), "Z", (9, 9), explainer)

    assert [fault.run for fault in refused.value.faults] == [
        BoardWord("QZ", (9, 8), Direction.ACROSS),
        BoardWord("JZ", (8, 9), Direction.DOWN),
    ]
    assert refused.value.reasons[1] == "The column cannot be explained: no word fits JZ there."


def test_only_the_opener_of_a_line_pays(explainer):
    game = position("CAT", racks=("SE", "OE"))

    game = put(put(game, "S", (8, 11), explainer), "O", (9, 11), explainer)

    assert game.paid == (1, 0)


def test_lines_cost_more_further_out_and_a_square_pays_for_both():
    assert [Board().cost((8, column)) for column in range(3, 14)] == [3, 2, 1, 0, 0, 0, 0, 0, 1, 2, 3]
    assert Board().cost((3, 12)) == 5


def test_the_listed_moves_are_exactly_those_that_are_accepted(explainer):
    for game in play_out(3, 2, explainer)[2][:-1:9]:
        accepted = set()
        for square in [(row, column) for row in range(17) for column in range(17)]:
            for letter in game.racks[game.to_move]:
                try:
                    after = put(game, letter, square, explainer)
                except Refusal:
                    continue
                accepted.add(Option(square, letter, after.history[-1].cost))

        assert set(legal_moves(game.board, game.racks[game.to_move], explainer)) == accepted
