from random import Random

import pytest

from crumble import lexicon
from crumble.engine.board import Difficulty
from crumble.generator import generate
from tests.helpers.lists import read_themes
from tests.helpers.playing import CASES

NEVER_CHARGED = "SHES OFFS ARES TING CANT WONT GAYS AIDS WHATS GONNA MANS MULTI MARIA RACIST CANCER NAKED"


def test_non_words_and_hurtful_words_are_never_decoys():
    assert not lexicon.vocabulary().common & set(NEVER_CHARGED.split())


def test_loose_ends_allows_words_that_are_only_unfair_as_decoys():
    assert {"SHES", "OFFS", "ARES", "TING", "CANT", "WONT", "GAYS", "AIDS"} <= set(lexicon.crossword_words())


@pytest.mark.parametrize(
    "spellings",
    [
        "STOREY STORY",
        "STOREYS STORIES",
        "CHEQUE CHECK",
        "KERBS CURB",
        "GAOL JAIL",
        "MATHS MATH",
        "WHISKY WHISKEY",
        "YOGHURT YOGURT",
        "JEWELLERY JEWELRY",
        "PROGRAMME PROGRAM",
        "CATALOGUE CATALOG",
        "LEARNT LEARNED",
    ],
)
def test_each_spelling_of_a_word_frees_the_other(spellings):
    one, other = spellings.split()

    assert other in lexicon.vocabulary().forms(one)
    assert one in lexicon.vocabulary().forms(other)


def test_a_form_too_long_to_trace_frees_the_shorter_ones():
    assert "STRETCH" in lexicon.vocabulary().forms("STRETCHING")


def test_story_is_free_inside_history_when_storey_fits():
    [row] = read_themes((CASES / "word-lists" / "regional-spelling.csv").read_bytes()).rows

    board = generate(row.theme, Difficulty.FAIR, lexicon.vocabulary(), Random(0), required=["HISTORY"])

    assert "STORY" in board.also_fits
