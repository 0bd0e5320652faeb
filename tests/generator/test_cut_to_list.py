from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crumble import lexicon
from crumble.engine import audit
from crumble.engine.answers import Answer
from crumble.errors import Refusal
from crumble.generator import Theme
from crumble.generator.cut_to_list import cut_to_list
from crumble.generator.even_split import split_evenly

SPANISH = "años, niño, mañana, señor, España, otoño, sueño, pequeño"


def answers_of(text):
    return [Answer.typed(entry, f"Clue {number}") for number, entry in enumerate(text.split(","))]


def cut(text, decoys=False):
    return cut_to_list(Theme("Ours", ()), answers_of(text), lexicon.vocabulary(), Random(0), decoys=decoys)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (SPANISH, 1),
        ("am, at, is, go, to, we, it, in", 1),
        ("cat, hat, mat, sat, bat, rat, pat, fat", 1),
        ("sit, hit, bit, fit, kit, lit", 1),
        ("glass, grass, class, pass, mass, kiss, miss, boss", 1),
        ("play, plays, played, playing, player, lay", 1),
        ("station, kitchen, fiction, morning, holiday, teacher, weather, picture", 1),
        ("responsibilities, electromagnetism, characterisation, food chain", 2),
        ("it’s, its", 2),
        ("dick, dünn, sperm, blue tit", 1),
        ("γάτα, σκύλος, ёжик, Straße", 1),
        ("hits", 1),
    ],
)
def test_every_entry_is_placed_as_written_on_the_fewest_boards_and_nothing_else_is(text, count):
    boards = cut(text)

    assert Counter(a for board in boards for a in board.answers.values()) == Counter(answers_of(text))
    assert len(boards) == count
    for board in boards:
        assert audit.faults(board, by_link=True) == []
        assert audit.stray_offences(board, lexicon.vocabulary()) <= {"ASS"} & {w[-3:] for w in board.words}
        assert not board.decoys
        assert "." not in "".join(board.rows[1:])


def test_most_words_start_scattered_and_a_seed_gives_one_board():
    [board] = cut(SPANISH)

    assert len(audit.lit_at_start(board)) < 4
    assert cut(SPANISH) == [board]


def test_decoys_are_common_words_that_are_no_part_of_the_list():
    boards = cut("sea lion, café, heart, earth, stone, water, plant, tiger, house, train", decoys=True)

    for board in boards:
        assert board.decoys
        assert board.decoys <= lexicon.vocabulary().common - {"LION", "CAFE", "HEART", "EARTH", "STONE"}


def test_each_entry_that_cannot_be_placed_is_named():
    with pytest.raises(Refusal, match=r"(?s)“I” cannot be an answer.*“ねこ”.*Cyrillic"):
        cut("I, cat, ねこ")


def words_of(lengths):
    return [Answer(chr(65 + n % 26) + chr(65 + n // 26) * (length - 1)) for n, length in enumerate(lengths)]


@pytest.mark.parametrize(
    ("lengths", "counts"),
    [([5] * 9, [4, 5]), ([5] * 20, [6, 7, 7]), ([16] * 7, [2, 2, 3]), ([16, 16, 16, 8] + [7] * 8, [4, 8])],
)
def test_a_list_is_split_evenly_over_the_fewest_boards(lengths, counts):
    assert sorted(map(len, split_evenly(words_of(lengths)))) == counts


@settings(max_examples=60)
@given(st.lists(st.integers(2, 16), min_size=1, max_size=40), st.integers(0, 5))
def test_a_split_loses_nothing_and_each_part_fits_a_board(lengths, repeated):
    answers = words_of(lengths) + words_of(lengths)[:repeated]

    groups = split_evenly(answers)

    assert Counter(answer for group in groups for answer in group) == Counter(answers)
    for group in groups:
        assert len({answer.tiles for answer in group}) == len(group) <= 8
        assert sum(len(answer.tiles) for answer in group) <= 56
