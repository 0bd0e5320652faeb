import pytest

from crumble import lexicon
from crumble.lexicon.meanings.judgement import Judgement
from tests.helpers.themes import theme_of
from tests.helpers.words import go_together, rhyme, sound_alike


@pytest.mark.parametrize(
    ("check", "yes", "no"),
    [
        (
            go_together,
            "TOOL+HOUSE OPERA+HOUSE HOUSE+BOAT PICK+UP",
            "HOUSE+OPERA STAR+RED SOUP+HOUSE XQ+HOUSE",
        ),
        (rhyme, "BLUE+THROUGH HONEY+MONEY SUNLIGHT+BITE", "COUGH+THROUGH HAPPY+MONEY BLUE+BLUE XQ+QX"),
        (sound_alike, "LINKS+LYNX HOARSE+HORSE QUEUE+Q", "BEAR+BEER SAUCE+SOURCE BARE+BARE XQ+QX"),
    ],
)
def test_two_words_can_be_checked_against_each_other(check, yes, no):
    assert [pair for pair in f"{yes} {no}".split() if check(*pair.split("+"))] == yes.split()


@pytest.mark.parametrize(
    ("title", "words", "free", "rule"),
    [
        ("___ house", "light green tree ware farm boat", "TOOL OPERA DOLL", "go before HOUSE"),
        ("Full house", "light green tree ware farm boat", "TOOL ROOF", "go before HOUSE"),
        ("Words that follow 'fire'", "work place", "PROOF DRILL LESS", "go after FIRE"),
        ("Good sports", "foot basket base hand volley soft", "MOTH MEAT EYES", "go before BALL"),
        (
            "Count them in",
            "often honey weight canine stone network",
            "TENANT PHONE SEVEN TALLY",
            "hide a number",
        ),
        ("Two-way street", "drawer stop live smart straw part", "WOLF ROAD", "spell a word backwards"),
        ("Rhymes with blue", "shoe through chew glue view queue", "KNEW TATTOO", "rhyme with BLUE"),
        ("Poetry", "door more four roar claw straw", "DRAW SHORE POEM", "rhyme with CLAW"),
        ("Heard at the zoo", "bare dear hair links hoarse towed", "FLEE BORE TIGER", "sound like an animal"),
        (
            "Say it again",
            "knight flour write piece whole steel weak",
            "STAIR SAUCE LIAR",
            "sound like another word",
        ),
    ],
)
def test_what_follows_the_hidden_link_is_free_and_so_is_what_fits_the_title(title, words, free, rule):
    judgement = Judgement(theme_of(title, words))

    assert set(free.split()) <= set(judgement.near)
    assert rule in judgement.notes[0]
    assert len(judgement.near) < len(lexicon.vocabulary().common) / 4


def test_wordplay_is_suggested_by_its_rule():
    suggested = Judgement(theme_of("___ house", "light green tree")).suitable_answers()

    assert len(suggested) > 18 and all(go_together(w, "HOUSE") or go_together(w, "HOUSES") for w in suggested)


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Trees", "apple cherry maple birch willow spruce cedar poplar alder rowan sapling conifer"),
        ("Animals", "cats dogs bears lions horses rabbits goats"),
        ("After school", "homework snack soccer piano chess ballet"),
    ],
)
def test_a_plain_theme_is_not_taken_for_wordplay(title, words):
    assert Judgement(theme_of(title, words)).rules == []
