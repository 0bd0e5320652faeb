import pytest

from crumble.loose_ends.rules.board import BoardWord, Direction
from crumble.loose_ends.rules.play import LinesRefused, place
from tests.helpers.loose_ends_positions import play_out, position, put, words_of

ACROSS, DOWN = Direction


@pytest.mark.parametrize("text", ["CAFE", " cafe. ", "Café", "cafe\u200b", "cafe, CAFE", "“cafe”\n"])
def test_a_word_is_read_however_it_is_typed(text, explainer):
    move = place(position("C"), 0, (8, 9), "A", explainer, {ACROSS: text})

    assert move.words == (BoardWord("CAFE", (8, 8), ACROSS),)


@pytest.mark.parametrize(("text", "words"), [("each her", ["HER", "EACH"]), ("overseas", ["OVERSEAS"])])
def test_two_runs_take_two_words_in_any_order_or_one_that_bridges_them(text, words, explainer):
    game = put(position("ER.E", at=(8, 5)), "A", (8, 9), explainer, {ACROSS: text})

    assert words_of(game) == words


def test_a_word_that_still_stands_need_not_be_typed_again(explainer):
    game = put(position("E..E", at=(8, 5), racks=("R", "A")), "R", (8, 6), explainer, {ACROSS: "her"})

    assert words_of(put(game, "A", (8, 9), explainer, {ACROSS: "each"})) == ["HER", "EACH"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "The row still needs a word for JA, with a blank between words."),
        ("jaq", "Your word for the row is not in our list."),
        ("jam's", "Your word for the row is not in our list."),
        ("jam 日本", "Your second word for the row is not in our list."),
        ("cat", "CAT does not fit the tiles in the row."),
        ("jam jail", "There is no room in the row for JAM and JAIL with its other words."),
        ("jam " * 1000, "That is more than the row can hold."),
    ],
)
def test_words_that_do_not_explain_the_line_are_refused(text, reason, explainer):
    with pytest.raises(LinesRefused) as refused:
        place(position("J"), 0, (8, 9), "A", explainer, {ACROSS: text})

    assert refused.value.reasons == [reason]


def test_a_word_may_not_touch_another_tile_or_run_off_the_edge(explainer):
    for game, square, text in [
        (position("J..X"), (8, 9), "jam"),
        (position("X...J"), (8, 13), "jackhammer"),
    ]:
        with pytest.raises(LinesRefused, match="does not fit"):
            place(game, 0, square, "A", explainer, {ACROSS: text})


def test_the_column_needs_its_word_too(explainer):
    game = position("OT", "J.")

    with pytest.raises(LinesRefused) as refused:
        place(game, 0, (9, 9), "A", explainer, {ACROSS: "jam"})

    assert [fault.run for fault in refused.value.faults] == [BoardWord("TA", (8, 9), DOWN)]
    assert words_of(put(game, "A", (9, 9), explainer, {ACROSS: "jam", DOWN: "star"})) == ["JAM", "STAR"]


def test_every_explanation_that_is_found_is_accepted_when_typed(explainer):
    for game, after in zip(games := play_out(5, 2, explainer)[2], games[1:], strict=False):
        if move := after.history[-1].placed:
            typed = {way: " ".join(w.text for w in move.words if w.direction is way) for way in Direction}

            checked = place(game, game.to_move, move.square, move.letter, explainer, typed)

            assert {word.text for word in checked.words} == {word.text for word in move.words}
