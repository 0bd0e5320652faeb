from dataclasses import replace

import pytest

from crumble import lexicon
from crumble.generator import Theme
from crumble.generator.pool import Pool
from crumble.generator.usable_words import unusable
from crumble.making.suggestions import completion, suggestions
from tests.helpers.themes import TOOLS, theme_of

YEAR_4 = theme_of(
    "Year 4 spellings", "address answer arrive believe bicycle breathe business century certain"
)


def fills_a_board(theme, extra, required=()):
    return Pool(replace(theme, words=(*theme.words, *extra)), lexicon.vocabulary(), required)


@pytest.mark.parametrize(
    ("title", "words", "expected"),
    [
        ("Tools", "hammer chisel wrench", "MALLET DRILL PLIERS SPANNER"),
        ("Capital cities", "paris london rome", "BERLIN LISBON MADRID"),
        ("In the courtroom", "judge jury lawyer", "TRIAL VERDICT APPEAL"),
        ("Fireworks night", "rocket sparkler bonfire", "FLARE FUSE SPARK"),
        ("Fireworks night", "sparkler banger whizzbang", "CRACKER"),
        ("Words ending in -ight", "light night fight", "RIGHT BRIGHT FLIGHT"),
    ],
)
def test_a_title_and_three_words_bring_more_that_could_be_answers(title, words, expected):
    theme, vocabulary = theme_of(title, words), lexicon.vocabulary()

    offered = suggestions(theme)

    assert set(expected.split()) <= set(offered)
    assert not any(unusable(word, vocabulary) for word in offered)
    assert vocabulary.fitting(theme.words).isdisjoint(offered)


@pytest.mark.parametrize("words", ["idiot moron bastard", "penis breast bottom", "whore brothel erotic"])
def test_nothing_offensive_is_offered_whatever_is_typed(words):
    rude = lexicon.offensive_words() | {"DUMBASS", "STUPID", "CROTCH", "PHALLUS", "LEWD", "GIGOLO"}

    offered = suggestions(theme_of("Rude", words))

    assert offered and rude.isdisjoint(offered)


def test_half_of_a_listed_phrase_is_never_offered():
    words = ("TIGER", "LEOPARD", "ZEBRA")

    assert "LION" in suggestions(Theme("At the zoo", words))
    assert "LION" not in suggestions(Theme("At the zoo", (*words, "SEA LION")))


def test_nothing_is_offered_for_words_that_we_do_not_know():
    theme = theme_of("Pocket monsters", "pikachu eevee snorlax")

    assert suggestions(theme) == [] and completion(theme) is None


def test_a_list_that_fills_a_board_needs_no_completing():
    assert completion(TOOLS) is None


def test_where_one_word_would_do_each_word_offered_does():
    theme = theme_of("Tools", "hammer chisel wrench pliers mallet")

    offer = completion(theme)

    assert len(offer.words) > 1 and f"or {offer.words[-1]} would complete" in offer.sentence
    assert all(fills_a_board(theme, [word]) for word in offer.words)


def test_a_list_with_no_common_meaning_is_still_offered_a_way_to_a_board():
    assert fills_a_board(YEAR_4, completion(YEAR_4).words)


def test_where_several_are_needed_they_complete_the_board_together_with_the_required_words():
    theme = theme_of("Tools", "hammer chisel wrench")

    offer = completion(theme, ["HAMMER", "WRENCH"])

    assert f"and {offer.words[-1]} would complete" in offer.sentence
    assert fills_a_board(theme, offer.words, ["HAMMER", "WRENCH"])
