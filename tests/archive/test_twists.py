"""Whatever a program can check of the shipped twists. For the rest, see docs/boards.md."""

import re
from collections import Counter

import pytest

from crumble import lexicon
from crumble.archive.shipped import load_archive
from crumble.lexicon.wordplay.rules import find_rules
from crumble.making.shipped_themes import shipped_themes
from crumble.resources import SHIPPED_BOARDS
from tests.helpers.words import go_together, rhyme, sound_alike


@pytest.fixture(scope="module")
def twisted():
    return {theme.title: theme for theme in shipped_themes() if theme.twist}


def letters_of(text):
    return re.sub("[^A-Z]", "", text.upper())


def has_one_more(longer, shorter):
    return any(longer[:at] + longer[at + 1 :] == shorter for at in range(len(longer)))


def differs_by_one(word, other):
    return len(word) == len(other) and sum(a != b for a, b in zip(word, other, strict=True)) == 1


CHECKS = {
    "before": go_together,
    "after": lambda word, partner: go_together(partner, word),
    "hidden": lambda word, hidden: hidden in word and hidden != word,
    "reversed": lambda word, other: word[::-1] == other and lexicon.is_word(other),
    "anagram": lambda word, other: word != other and Counter(word) == Counter(other),
    "sounds-like": sound_alike,
    "rhyme": lambda word, other: rhyme(word, {"HO": "GO"}.get(other, other)),  # no dictionary word
    "letter-more": lambda word, other: has_one_more(other, word),
    "letter-less": has_one_more,
    "letter-changed": differs_by_one,
}

# Phrases that our dictionary lacks, model-labelled as real.
UNLISTED = {("LANDING", "MOON"), ("HUNT", "EGG"), ("SALAD", "EGG"), ("CLOWN", "FISH")}


def test_each_answer_does_what_its_twist_says(twisted):
    pairs = [
        (theme.twist.kind, word, letters_of(re.search(r"\[(.*?)\]", dict(theme.twist.shown)[word])[1]))
        for theme in twisted.values()
        if theme.twist.kind in CHECKS
        for word in theme.words
    ]

    assert len(pairs) > 500
    assert {(word, other) for kind, word, other in pairs if not CHECKS[kind](word, other)} <= UNLISTED


def test_what_is_shown_in_an_answer_spells_that_answer(twisted):
    for theme in twisted.values():
        for word, shown in theme.twist.shown:
            assert shown.count("[") == shown.count("]"), (theme.title, word)
            assert theme.twist.kind != "hidden" or letters_of(shown) == word, (theme.title, word)


@pytest.mark.exhaustive
def test_no_decoy_follows_a_rule_that_the_judge_finds_in_its_theme(twisted):
    for day, board in load_archive(SHIPPED_BOARDS).items():
        if theme := twisted.get(board.theme):
            for rule in find_rules(theme.title, theme.words, title_agrees=True, are_alike=False):
                assert not board.decoys & rule.words, (day, rule.description)
