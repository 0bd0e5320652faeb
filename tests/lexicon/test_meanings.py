import re
import subprocess
import sys

import pytest

from benchmarks.meanings import new_subjects
from crumble import lexicon
from crumble.generator import Theme
from crumble.lexicon.meanings import stems, thesaurus
from crumble.lexicon.meanings.judgement import Judgement, meanings_of, with_near_words
from crumble.making.shipped_themes import plain_themes
from tests.helpers.desk import KITCHEN
from tests.helpers.themes import TOOLS, theme_of


def test_the_thesaurus_is_small_and_knows_the_common_words_and_many_more():
    common = lexicon.vocabulary().common
    rarer = ["TROWEL", "OKAPI", "SAXOPHONES", "PORTUGAL", "PHOTOSYNTHESIS", "GEESE", "OWL"]

    assert thesaurus.PATH.stat().st_size <= 8_000_000
    assert len(meanings_of(common)) > 0.995 * len(common)
    assert meanings_of(rarer).keys() == set(rarer)


def test_the_thesaurus_learnt_from_no_twist():
    plain = plain_themes()

    assert {plain[key].twist for key in thesaurus.theme_keys()} == {None}


def test_words_near_a_theme_are_free_with_their_forms_and_words_far_from_it_are_not():
    free = with_near_words(TOOLS).near

    assert {"SCREW", "SCREWS", "NAIL", "NAILED", "BLADE", "WOOD"} <= free
    assert free.isdisjoint({"JEALOUS", "TUESDAY", "SENATE", "WOULD", "SOUP"})


def test_most_that_fits_a_new_subject_is_freed_and_three_quarters_of_common_words_are_not():
    vocabulary = lexicon.vocabulary()
    found = []
    for theme, fits in new_subjects("tuning"):
        free = theme.fitting(vocabulary) & vocabulary.common
        assert len(free) <= 0.25 * len(vocabulary.common)
        found += [word in free for word in fits if word in vocabulary.common]

    assert sum(found) > 0.93 * len(found)


def test_a_near_word_is_explained_by_the_words_that_it_is_closest_to():
    reasons = Judgement(theme_of("Tools", "hammer chisel ladder paint glue")).reasons(["DRILL", "JEALOUS"])

    assert reasons.keys() == {"DRILL"}
    assert re.fullmatch("Close to (HAMMER|CHISEL)( and (HAMMER|CHISEL))?", reasons["DRILL"])


def test_the_title_counts_as_well_as_the_words():
    words = "mercury mars saturn"

    assert "DEITY" in Judgement(theme_of("Roman gods", words)).near[:100]
    assert "DEITY" not in Judgement(theme_of("Planets", words)).near[:100]


def test_every_process_puts_the_same_words_in_the_same_order():
    code = (
        "from crumble.lexicon.meanings.judgement import Judgement; from tests.helpers.themes import TOOLS;"
        "print(*Judgement(TOOLS).near, end='')"
    )
    elsewhere = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout

    assert elsewhere == " ".join(Judgement(TOOLS).near).encode()


@pytest.mark.parametrize(
    ("listed", "relative"),
    [("BAKER", "BAKE"), ("BAKE", "BAKERY"), ("RUNNERS", "RUNNING"), ("CARRIER", "CARRY"), ("DARK", "DARKER")],
)
def test_a_word_that_shares_a_stem_with_a_listed_one_is_free_whatever_the_theme(listed, relative):
    assert relative in with_near_words(Theme(TOOLS.title, TOOLS.words, frozenset([listed]))).fitting(
        lexicon.vocabulary()
    )
    assert stems.sharing_a_stem([listed], lexicon.vocabulary().common)[relative] == listed


def test_a_word_that_only_begins_another_is_not_freed_for_that():
    assert "SKILL" not in with_near_words(Theme(KITCHEN.theme, KITCHEN.words)).near


def test_a_word_ruled_to_be_a_decoy_stays_one_with_its_forms():
    assert with_near_words(TOOLS, ["NAIL"]).near.isdisjoint({"NAIL", "NAILS"})


@pytest.mark.parametrize(
    ("title", "words", "free", "charged", "note"),
    [
        ("Words ending in -ight", "light night fight sight tight", "EIGHT RIGHTS", "DARK", "end in IGHT"),
        (
            "Silent letters",
            "knight wrist lamb gnome island castle",
            "KNOW COMB HOUR",
            "FORT",
            "silent letter",
        ),
        ("Starts with B", "bread bottle bridge banana button brave", "BECOME", "TOAST", "begin with B"),
        ("Palindromes", "level radar kayak civic refer madam", "NOON DEED", "BOAT", "same backwards"),
        ("Anagrams", "least steal slate stale", "TALES", "STEEL", "anagrams"),
        ("Words ending in -ing", "reading sewing hiking singing baking", "GOING", "WOULD", "end in ING"),
        ("Take it back", "undo unfair unkind unlock untie unwell unpack", "UNDER", "SOUP", "begin with UN"),
        (
            "Seeing double",
            "apple coffee rabbit balloon puzzle mirror summer tennis muddy hiss",
            "OFFER",
            "SENATE",
            "double",
        ),
    ],
)
def test_a_theme_about_spelling_frees_what_shares_its_pattern(title, words, free, charged, note):
    judgement = Judgement(theme_of(title, words))

    assert set(free.split()) <= set(judgement.near) and charged not in judgement.near
    assert note in judgement.notes[0]


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("They all have keys", "piano laptop jailer atlas florida song cipher"),
        ("Things with wings", "plane angel theatre hospital eagle moth party"),
        ("Making a scene", "prop script wings curtain stage actor cast"),
        ("Not only birds", "crane swallow duck hawk grouse snipe quail"),
        ("Current affairs", "volt wire socket plug fuse cable watt"),
        ("___ moment", "senior lightbulb eureka awkward blonde magic crucial wrong"),
        ("In the kitchen", "pocket violin drizzle senate cowl jealous"),  # the title of a shipped theme
        ("My favourites", "pocket violin drizzle senate walnut cowl jealous mutton"),
    ],
)
def test_a_pun_a_property_or_a_list_with_no_link_cannot_be_judged(title, words):
    [note] = Judgement(theme_of(title, words)).notes

    assert "could not judge" in note


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Writing letters", "stamp paper post dear envelope address sign reply"),
        ("In the attic", "boxes trunks cobwebs rafters photos toys books lamps spiders letters records hats"),
        ("A day at the farm", "tractor barn sheep field plough goat"),
        ("Jobs", "baker farmer teacher plumber lawyer butcher driver waiter"),
    ],
)
def test_a_theme_about_meaning_is_not_taken_for_one_about_spelling(title, words):
    assert Judgement(theme_of(title, words)).notes == []


def test_a_long_list_in_alphabetical_order_is_not_taken_to_begin_with_a():
    assert Judgement(Theme("Words", tuple(sorted(lexicon.vocabulary().common)[::10]))).rules == []


def test_the_editor_is_told_which_words_we_do_not_know():
    [note] = Judgement(theme_of("Pocket monsters", "pikachu eevee snorlax mewtwo gengar ditto")).notes

    assert "too few of the words" in note and "SNORLAX" in note and "DITTO" not in note


@pytest.mark.parametrize("words", [(), ("",), ("(A+", "[O[[", "E\\"), ("A" * 5000,) * 3])
def test_a_theme_of_no_real_words_frees_nothing(words):
    assert Judgement(Theme("?", words)).near == []
