import pytest

from crumble.formats.json_file import Fields
from crumble.formats.theme_file import theme_from_fields
from crumble.formats.word_lists import split_entries


@pytest.mark.parametrize(
    "typed",
    [
        "sea lion, zebra, camel",
        "sea lion;zebra;camel;",
        "Sea  Lion\r\nZebra\r\n\r\nCamel",
        "sea\N{NO-BREAK SPACE}lion\tzebra\tcamel",
        "sea lion / zebra / camel",
        "• sea lion • zebra • camel",
        "1. sea lion 2. zebra 3. camel",
        "1) sea lion   2) zebra\n3) camel",
        "- “sea lion”\n- zebra\n- camel.",
        "a) sea lion\nb) zebra\nc) camel",
        "1 sea lion\n2 zebra\n3 camel",
        "sea lion (3, 4), zebra (5), camel (5)",
        ["sea lion", "zebra", "camel"],
        ["sea lion", "zebra, camel"],
    ],
)
def test_a_space_is_inside_an_entry_when_anything_else_parts_the_list(typed):
    assert [entry.lower() for entry in split_entries(typed)] == ["sea lion", "zebra", "camel"]


@pytest.mark.parametrize("typed", ["otter zebra  camel", " otter zebra camel,\n", "1.otter 2.zebra 3.camel"])
def test_spaces_part_a_list_that_nothing_else_does(typed):
    assert split_entries(typed) == ["otter", "zebra", "camel"]


def test_a_number_in_a_name_is_not_taken_for_the_lists_own():
    assert split_entries("1. Apollo 11\n2. Gemini") == ["Apollo 11", "Gemini"]
    assert split_entries("7 dwarfs, apple, mirror, 4-wheel") == ["7 dwarfs", "apple", "mirror", "4-wheel"]


def test_the_words_of_a_phrase_fit():
    fields = Fields(
        {"theme": "Zoo", "words": "sea lion, lion cub, lion, yo-yo, T-shirt", "also_fits": "big cats, keeper"}
    )

    theme = theme_from_fields(fields).theme

    assert theme.words == ("SEA LION", "LION CUB", "LION", "YO-YO", "T-SHIRT")
    assert {"SEA", "CUB", "SEALION", "YOYO", "SHIRT", "BIG", "CATS", "KEEPER"} <= theme.also_fits


@pytest.mark.parametrize(
    "error", ["#NAME?", "#VALUE!", "#N/A", "#DIV/0!", "#REF!", "#WERT!", "#¿NOMBRE?", "Err:502"]
)
@pytest.mark.parametrize("separator", [", ", " "])
def test_a_pasted_spreadsheet_error_is_named_and_is_no_word(error, separator):
    file = theme_from_fields(Fields({"theme": "Fruit", "words": separator.join(["apple", error, "lemon"])}))

    assert file.theme.words == ("APPLE", "LEMON") and not file.theme.also_fits
    assert file.notes == (f"{error} is an error from a spreadsheet, so it was left out.",)


def test_styling_left_by_a_web_page_is_no_part_of_an_answer():
    entries = split_entries("<b>robin</b>, sea&nbsp;eagle, <em>wren</em>&nbsp;, <strong>")

    assert entries == ["robin", "sea eagle", "wren", "<strong>"]
