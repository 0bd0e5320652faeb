import pytest

from crumble import lexicon

ALLOWED = set(lexicon.crossword_words())


@pytest.mark.parametrize(
    "words",
    [
        "SLUMDOG SLUMDOGS REDNECKS PALEFACE COLOUREDS NIGGARDLY MONGOLISM HUNCHBACKED TRANSVESTITE",
        "IMBECILES MORONIC SCUMBAG DIMWITTED IDIOT PILLOCK PLONKERS SLUTTISH",
        "NECROPHILIA PORNOGRAPHIC PROSTITUTED FORNICATING PHALLI RAUNCHIEST TWERKING SEXTING PAEDOPHILIA",
        "SHITLOAD SHITTED ARSED BOLLOCKINGS BULLSHITTER GODDAMMIT",
    ],
)
def test_slurs_insults_and_sexual_terms_are_refused_with_their_forms(words):
    assert not ALLOWED & set(words.split())


@pytest.mark.parametrize(
    "words",
    [
        "BUTCHER PRATED COCKPIT SCREW TART PANSY GRAPE THERAPIST TITMOUSE ASSESS RAVISHING KNACKERED",
        "GAY LESBIAN BISEXUAL TRANSGENDER",
        "MATHS LOO LOOS TELLY TELLIES COURGETTE CUPPA NETBALL WELLIES YOGHURT GAOL",
        "PESTO RAMEN NAAN NAANS HALLOUMI FALAFEL QUINOA",
        "APP VLOG VLOGGERS WIFI TOUCHSCREEN LOCKDOWN ONESIE",
        "OK TV TVS BIRO BIROS OAF OAFS NINNY DVD UFO LEGO YOYO DIBS BATHTIME",
    ],
)
def test_innocent_british_and_recent_words_are_allowed(words):
    assert set(words.split()) <= ALLOWED


def test_names_abbreviations_and_plurals_that_nobody_uses_are_refused():
    assert not ALLOWED & {"BARBIE", "BARBIES", "DICKENS", "XEROX", "TBSP", "SSH", "ER", "TA", "OTHERNESSES"}


def test_no_barred_word_is_allowed_and_every_common_word_is():
    assert not ALLOWED & (lexicon.offensive_words() | lexicon.unsuitable_words())
    assert set(lexicon.common_crossword_words()) <= ALLOWED
