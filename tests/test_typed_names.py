import pytest

from crumble.typed_names import as_read, clean_name, is_blank

BLANKS = (
    "\u3164\uffa0\u115f\u1160\u2800\U0001d159\ufffc\u034f\u17b4\u180b\ufe0f\U000e0100\u200d\u00ad\u0301\u3000"
)


@pytest.mark.parametrize("blank", BLANKS, ids=ascii)
def test_a_name_that_shows_as_blank_is_no_name(blank):
    assert is_blank(blank)
    assert clean_name(blank) == clean_name(f"{blank} {blank * 20}") == ""


def test_blank_letters_beside_real_ones_are_spaces():
    assert clean_name("\u3164Jo\u2800\u3164B\uffa0") == "Jo B"


@pytest.mark.parametrize("name", ["한솔", "❤️", "👩‍🍳", "अनु", "می\u200cنا", "⠚⠕", "7", "?"])
def test_names_in_any_script_are_kept(name):
    assert clean_name(name) == name


def test_names_that_read_alike_have_one_key():
    assert {as_read(name) for name in ("Jo", "JO", "\uff2ao", "J\u200do\ufe0f", "Jo\u3164")} == {"jo"}
    assert as_read("Zoë") != as_read("Zoe")
