from dataclasses import replace

import pytest

from crumble.engine import audit
from crumble.engine.board import Difficulty
from crumble.engine.decoys import with_decoys
from crumble.engine.solver import OutOfBudget, Solver
from crumble.lexicon import vocabulary
from tests.helpers.playing import NOISES
from tests.helpers.positions import board_from_values, recorded_board
from tests.helpers.words import related, vocabulary_of

STRIPES = board_from_values(
    "BREEZE CLOUDY SHOWER FLURRY SQUALL DELUGE", "BREEZE CLOUDY SHOWER FLURRY SQUALL DELUGE"
)


def test_a_search_that_runs_out_of_budget_gives_no_answer():
    needed = NOISES.solver.paths_tried

    assert Solver(NOISES.size, NOISES.letters, NOISES.words, budget=needed).clearable(NOISES.solver.start)
    for budget in range(needed):
        with pytest.raises(OutOfBudget):
            Solver(NOISES.size, NOISES.letters, NOISES.words, budget=budget)


def test_every_fault_is_reported_at_once():
    board = board_from_values(
        "CPSLB LLAW0K CRSHRC SAGONO HANKRM", "BOOM BOOM FOG", also_fits="HORN", decoys="HORN"
    )

    assert audit.faults(replace(board, theme=" ")) == [
        "The board has no theme.",
        "The board has 5 rows; it needs 6.",
        "Row 1 (CPSLB) has 5 letters; it needs 6.",
        "Row 2 (LLAW0K) may hold only letters.",
        "The board has 3 words; it needs six to eight.",
        "The word FOG has 3 letters; it needs four to seven.",
        "The word BOOM is listed twice; the words must all be different.",
        "The words have 11 letters in all; they need 36.",
        "HORN is listed both as a word that also fits and as a decoy.",
    ]


def test_a_sound_board_has_no_fault_or_warning():
    words = vocabulary_of(NOISES.decoys | NOISES.also_fits)

    assert (audit.faults(NOISES), audit.warnings(NOISES, words)) == ([], [])


@pytest.mark.parametrize(
    ("board", "words", "warning"),
    [
        (STRIPES, vocabulary_of([]), "Half or more of the words can be traced at the start"),
        (recorded_board("other-route"), vocabulary_of([]), "another word's tiles: FROST."),
        (NOISES, vocabulary_of([], offensive=["MOOR"]), "An offensive word can be traced: MOOR."),
        (NOISES, vocabulary_of(["WORM", "ZEBRA"]), "in no list, so it will be free: WORM."),
        (NOISES, vocabulary_of([], families=[["BOOM", "BOWL"]]), "a form of a word that fits: BOWL."),
    ],
)
def test_what_may_be_unfair_is_a_warning(board, words, warning):
    assert warning in audit.warnings(board, words)[0]


@pytest.mark.parametrize("inside", ["RUMB", "ELBM", "ASH", "ELBMUR"])
def test_letters_inside_an_answer_are_no_offence_forwards_or_backwards(inside):
    assert audit.offences(NOISES, vocabulary_of([], offensive=[inside])) == set()


def test_the_same_letters_are_an_offence_on_other_tiles():
    # ROW is inside GROWL, and can also be traced with the R of CRASH.
    assert audit.offences(NOISES, vocabulary_of([], offensive=["ROW"])) == {"ROW"}


@pytest.mark.parametrize("word", ["BOOM", "GROW"], ids=["an answer", "a decoy inside an answer"])
def test_a_listed_word_that_is_offensive_is_an_offence(word):
    assert audit.offences(NOISES, vocabulary_of([], offensive=[word])) == {word}


def test_decoys_include_words_inside_answers_and_words_that_only_a_fall_makes():
    decoys = with_decoys(replace(NOISES, decoys=frozenset()), vocabulary(), pool=()).decoys

    assert {"CLAN", "GROW", "MONK"} <= decoys
    assert not decoys & {"HORN", "CROW", *NOISES.words}


def test_a_form_of_a_fitting_word_is_never_a_decoy():
    board = with_decoys(replace(NOISES, decoys=frozenset()), vocabulary(), pool=["OWL", "HANGING"])

    assert {"OWLS", "HANG", "HANGS"} <= board.also_fits - board.decoys


@pytest.mark.parametrize(
    "pair",
    ["STORM STORMY", "PIGEON PIGEONS", "GREY GRAY", "HEN HENS", "GOOSE GEESE", "COLOUR COLORED", "ICE ICING"],
)
def test_forms_and_spellings_fit_both_ways(pair):
    word, form = pair.split()

    assert form in vocabulary().forms(word)
    assert word in vocabulary().forms(form)


@pytest.mark.parametrize("pair", ["CORN CORNER", "SKILL SKILLET", "MOTH MOTHER", "CARP CARPET"])
def test_words_that_only_look_alike_are_not_forms(pair):
    assert not related(vocabulary(), *pair.split())


def test_difficulty_follows_the_number_of_decoys():
    assert [Difficulty.of(count) for count in (0, 8, 9, 17, 18)] == [
        "gentle",
        "gentle",
        "fair",
        "fair",
        "tricky",
    ]


def test_the_common_words_have_both_spellings_and_nothing_offensive():
    words = vocabulary()

    assert 9_500 < len(words.common) < 11_000
    assert {"COLOR", "COLOUR", "GRAY", "GREY", "THEATER", "THEATRE"} <= words.common
    assert {"SISSY", "SISSIES", "GIMP"} <= words.offensive
    assert not words.common & words.offensive
