"""Lists as editors bring them."""

import re

import pytest

from crumble.errors import Refusal
from crumble.formats.cells import to_csv
from crumble.formats.headings import read_roles
from crumble.formats.sheets import Layout
from tests.helpers.desk import BIRDS
from tests.helpers.lists import read_themes
from tests.helpers.playing import CASES
from tests.helpers.workbooks import SHEET, repacked, workbook

TOOLS = "hammer chisel pliers wrench drill clamp mallet spanner file level vice rasp plane ladder"
LISTS = {"Birds": BIRDS.split(), "Hand tools": TOOLS.split()}


def case(name):
    return read_themes((CASES / "word-lists" / name).read_bytes(), name)


def read(rows, name="lists.csv", **said):
    return read_themes((rows if isinstance(rows, str) else to_csv(rows)).encode(), name, **said)


def lists_in(sheet):
    assert not sheet.faults
    return {row.title: [word.lower() for word in row.theme.words] for row in sheet.rows}


def test_phrases_are_kept_or_left_out_whole_and_their_words_fit():
    [row] = case("two-word-answers.csv").rows
    theme = row.theme or row.incomplete

    assert "POLAR BEAR, GUINEA PIG, RED PANDA, KILLER WHALE, SNOW LEOPARD" in row.notes[0]
    assert {"GUINEA", "KILLER", "LION"} <= theme.also_fits - set(theme.words)


def test_one_bad_row_leaves_the_others_readable():
    sheet = case("one-bad-row.csv")

    assert sheet.rows[0].theme.title == "Tools" and sheet.faults[0].startswith("Row 3: ")


def test_one_word_to_a_row_is_one_theme():
    assert [len(words) for words in lists_in(case("one-word-a-row.csv")).values()] == [12]


def test_a_short_row_with_no_title_does_not_join_a_whole_list():
    camping, stray = (sheet := case("row-with-no-title.csv")).rows

    assert "FETA" not in camping.theme.listed and sheet.faults == ["Row 3: The row has no theme."]
    assert "belong to “Camping”" in stray.notes[0]


def test_untitled_rows_join_a_list_that_runs_down_the_page_with_a_note():
    first, *rest = LISTS["Birds"]

    [row] = read([["theme", "words"], ["Birds", first], *(["", word] for word in rest)]).rows

    assert row.notes == ("This takes in 16 rows with no title (3 to 18).",)


def test_error_cells_are_named_and_are_not_answers():
    [row] = case("error-cells.csv").rows

    assert not {"NAME", "VALUE"} & row.theme.listed
    assert (
        "Cell C2 holds the error #NAME?" in row.notes[0] and "Cell F2 holds the error #VALUE!" in row.notes[1]
    )


@pytest.mark.parametrize("row", [["#REF!", BIRDS], ["Birds", "#REF!"], ["Birds", BIRDS, "#REF!"]])
def test_an_error_in_place_of_a_title_a_whole_list_or_a_date_is_a_fault(row):
    cell = "ABC"[row.index("#REF!")]

    assert read([["theme", "words", "date"], row]).faults == [f"Row 2: Cell {cell}2 holds the error #REF!."]


def test_a_broken_formula_hides_no_fault_in_the_rest_of_its_row():
    in_formula, in_date = read([["theme", "words", "date"], ["Birds", "#NAME?", "soon"]]).faults

    assert "#NAME?" in in_formula and "soon" in in_date


BARE_LISTS = {
    "lines": "\n".join(TOOLS.split()),
    "spaces": TOOLS,
    "commas": TOOLS.replace(" ", ", "),
    "commas, wrapped": TOOLS.replace(" mallet", "\nmallet").replace(" ", ", "),
    "capitals": "\r\n".join(TOOLS.title().split()),
    "numbered": "".join(f"{n}. {word}\n" for n, word in enumerate(TOOLS.split(), 1)),
    "numbers in a column": "".join(f"{n}\t{word}\n" for n, word in enumerate(TOOLS.split(), 1)),
    "blank lines": "\n\n".join(TOOLS.split()),
    "a gap": "\n".join(TOOLS.replace("mallet", " mallet").split(" ")),
    "a heading": "\n".join(["Words", *TOOLS.split()]),
    "its own title": "\n".join(["Hand tools", "", *TOOLS.split()]),
    "a worksheet": "\n".join(["Name: ____", "Date: ____", *TOOLS.split()]),
    "a label": f"Words: {TOOLS}",
    "with clues": "Word,Clue\n" + "".join(f"{word},clue {n}\n" for n, word in enumerate(TOOLS.split())),
}


@pytest.mark.parametrize("name", ["hand_tools.txt", "Hand tools.csv"])
@pytest.mark.parametrize("form", BARE_LISTS)
def test_a_bare_list_is_titled_from_its_files_name(form, name):
    assert lists_in(read(BARE_LISTS[form], name)) == {"Hand tools": TOOLS.split()}


def test_a_bare_list_may_be_a_column_of_a_workbook_or_begin_with_the_word_answer():
    words = ["answer", *TOOLS.split()]

    assert lists_in(read_themes(workbook([[word] for word in words]), "Week 1.xlsx")) == {"Week 1": words}
    assert lists_in(case("Tools.txt")) == {"Tools": TOOLS.split()}


def in_columns():
    return [list(LISTS), *zip(LISTS["Birds"], [*LISTS["Hand tools"], "", "", ""], strict=True)]


def sections(title, separator):
    return "\n\n".join(title.format(name) + separator.join(words) for name, words in LISTS.items())


ONE_TO_A_ROW = [[title, word] for title, words in LISTS.items() for word in words]
ONE_CELL = [[title, ", ".join(words)] for title, words in LISTS.items()]
SURE = {
    **{name: [[name, "Word"], *ONE_TO_A_ROW] for name in ("Category", "TOPIC", "Puzzle title", "List name")},
    "further columns": [["Topic", "Terms", "Editor"], *([*row, "check"] for row in ONE_CELL)],
    **{name: [["Title", name], *ONE_CELL] for name in ("Spellings", "Vocabulary", "Word bank", "Keywords")},
}
GUESSED = {
    "two titles": [["Subject", "Topic", "Words"], *(["Nature", *row] for row in ONE_CELL)],
    "a strange heading for titles": [["No.", "Week", "Words"], *([1, *row] for row in ONE_CELL)],
    "a strange heading for words": [["Theme", "Things to find"], *ONE_CELL],
    "no headings": ONE_CELL,
    "no headings, semicolons": "\n".join(";".join(row) for row in ONE_CELL),
    "no headings, a word to a cell": [[title, *words] for title, words in LISTS.items()],
    "no headings, a word to a row": ONE_TO_A_ROW,
    "columns": in_columns(),
    "title, colon, words": sections("{}: ", ", "),
    "a book's own title first": "My big book\n\n" + sections("{}:\n", "\n"),
    "labels": sections("Theme: {}\nWords: ", ", "),
    "a title above each list": sections("{}\n", "\n"),
    "a blank line under each title": sections("{}\n\n", "\n"),
    "a blank line, then commas": sections("{}\n\n", ", "),
    "no blank lines": sections("{}\n", ", ").replace("\n\n", "\n"),
    "Markdown": sections("# {}\n- ", "\n- "),
    "dashes": sections("{} - ", ", "),
    "a colon forgotten": sections("{}:\n", ", ").replace("tools:", "tools"),
    "a worksheet": "Name: ____\nDate: ____\n\n" + sections("{}:\n", "\n"),
    "numbered puzzles": [["Puzzle #", "Name", "Words"], *([n, *row] for n, row in enumerate(ONE_CELL))],
    "a count of the words": [
        ["Theme", "# Words", "Words"],
        *([t, 12, " ".join(w)] for t, w in LISTS.items()),
    ],
    "keywords as well": [["Theme", "Words", "Keywords"], *([*row, "nature"] for row in ONE_CELL)],
    "a title above each line": sections("{}\n", ", "),
}


@pytest.mark.parametrize("form", SURE | GUESSED)
def test_several_lists_are_read_in_any_usual_layout_and_a_guess_is_owned_up_to(form):
    sheet = read((SURE | GUESSED)[form])

    assert lists_in(sheet) == LISTS and sheet.sheet.guessed == (form in GUESSED)


def test_words_sorted_out_of_their_themes_order_still_find_their_theme():
    sheet = read([["Category", "Word"], *sorted(ONE_TO_A_ROW, key=lambda row: row[1])])

    assert lists_in(sheet) == {title: sorted(words) for title, words in LISTS.items()}


def test_a_theme_whose_words_are_also_headings_is_not_taken_for_a_header():
    words = ["topic", "answer", *TOOLS.split()]

    assert lists_in(read([["theme", "words"], ["School", *words]])) == {"School": words}


def test_the_editor_can_say_otherwise():
    rows = [["Subject", "Topic", "Words"], *([title, "Nature", words] for title, words in ONE_CELL)]
    lower_case = [[cell.lower() for cell in row] + ["x"] * 6 for row in in_columns()]

    assert lists_in(read(rows, layout=Layout.ROWS, roles=read_roles(["Theme", "skip", "words"]))) == LISTS
    assert read(lower_case, layout=Layout.COLUMNS).rows[0].theme.words == tuple(BIRDS.upper().split())
    with pytest.raises(Refusal, match="which column holds the words"):
        read(rows, layout=Layout.ROWS, roles=read_roles(["theme"]))


def test_excels_carriage_returns_part_words():
    book = workbook([["theme", "words"], ["Birds_x000D_", "_x000D_\n".join(BIRDS.split()) + "_xD800_"]])

    assert lists_in(read_themes(book, "themes.csv")) == {"Birds": BIRDS.split()}


def test_a_formula_is_read_by_its_saved_value_and_named_if_it_has_none():
    book = workbook([["theme", "words", "also fits"], ["Birds", "=LOWER(Z1)"], ["Wings", BIRDS, '=""']])

    def saved(xml):
        xml = xml.replace(b'<c r="C3">', b'<c r="C3" t="str">').replace(b'<c r="B2">', b'<c r="B2" t="str">')
        return re.sub(rb"(LOWER\(Z1\)</f>)<v( ?/>|></v>)", rb"\1<v>" + BIRDS.encode() + b"</v>", xml)

    assert (
        read_themes(book, "themes.csv")
        .faults[0]
        .startswith("Row 2: Cell B2 holds a formula with no saved value")
    )
    assert (
        list(lists_in(read_themes(repacked(book, SHEET, saved), "themes.csv")).values())
        == [BIRDS.split()] * 2
    )


def test_a_title_merged_down_several_rows_takes_them_all_even_when_sent_again_as_text():
    halves = [[title, ", ".join(half)] for title, words in LISTS.items() for half in (words[:7], words[7:])]

    sheet = read_themes(workbook([["theme", "words"], *halves], merged=["A2:A3", "A4:A5"]), "themes.csv")

    assert lists_in(sheet) == lists_in(read([row.cells for row in sheet.sheet.rows])) == LISTS


@pytest.mark.parametrize(
    ("name", "sound", "faulty"),
    [
        ("puzzle-book.csv", 37, ["Primary colours", "Famous sayings", "Dinosaurs"]),
        ("class-spellings.txt", 2, ["Week 2 (long words)"]),
        ("newsroom.xlsx", 2, ["Closing bell", "Curtain up"]),
    ],
)
def test_a_messy_file_gives_every_theme_that_it_can_and_halves_no_phrase(name, sound, faulty):
    rows = read_themes((CASES / "messy" / name).read_bytes(), name).rows
    words = {word for row in rows if row.theme for word in row.theme.words}

    assert [row.title for row in rows if row.faults] == faulty and len(rows) == sound + len(faulty)
    assert not words & {"GUINEA", "KILLER", "FRENCH", "WALL", "EXIT", "POLL"}


def test_a_column_of_numbers_is_passed_over_but_a_title_with_no_words_is_named():
    rows = [["No.", "Birds", "Fish"], *([number, word] for number, word in enumerate(BIRDS.split()))]

    assert read(rows, layout=Layout.COLUMNS).faults == ["Column C: The list has no words."]


def test_titles_in_the_same_capitals_as_their_words_are_still_titles():
    sheet = read(sections("{}\n", "\n").upper(), "book.txt")

    assert lists_in(sheet) == {title.upper(): words for title, words in LISTS.items()}


@pytest.mark.parametrize(
    "rows",
    [
        f"Theme: Birds\nDate: 14 March 2027\nDifficulty: fair\nWords: {BIRDS}",
        [["Birds", BIRDS, "2027-03-14", "Fair"]],
        [
            ["theme", "words", "run date", "date", "difficulty"],
            ["Birds", BIRDS, "2026-11-01", "2027-03-14", "fair"],
        ],
    ],
)
def test_a_date_and_a_difficulty_are_read_as_such_and_never_as_words(rows):
    [row] = read(rows).rows

    assert (row.title, row.theme.words) == ("Birds", tuple(BIRDS.upper().split()))
    assert (str(row.day), row.difficulty) == ("2027-03-14", "fair")


def test_lists_that_belong_apart_are_not_merged():
    weeks = [["Week", "Word"], *([n, word] for n, words in enumerate(LISTS.values(), 1) for word in words)]
    dated = workbook(
        [["theme", "words", "date"], ["Birds", BIRDS, "2027-03-14"], [None, TOOLS, "2027-03-15"]],
        merged=["A2:A3"],
    )

    assert list(lists_in(read(weeks)).values()) == list(LISTS.values())
    assert [len(row.theme.words) for row in read([*in_columns(), [], *in_columns()]).rows] == [17, 14, 17, 14]
    assert [row.day.day for row in read_themes(dated, "themes.csv").rows] == [14, 15]
    with pytest.raises(Refusal, match="side by side"):
        read([["Theme", "Words", "", "Theme", "Words"], ["Birds", BIRDS, "", "Tools", TOOLS]])


def test_a_list_that_is_not_read_is_mentioned():
    book = workbook([[word] for word in BIRDS.split()], [ONE_CELL[0], ["theme", "words"], ONE_CELL[1]])

    sheet = read_themes(book, "term.xlsx").sheet

    assert sheet.notes == ["Only one of 2 sheets of words was read. Give each its own file."]
    assert re.fullmatch(
        "Row 1, “Birds, .*”, was left out, as it is above the list.", sheet.rows_left_out()[0]
    )


@pytest.mark.parametrize("shape", [None, *Layout])
@pytest.mark.parametrize("text", ["", "---", ",,,", ":", "1,2\n3,4", "#", "Theme:"])
def test_a_file_with_no_words_makes_no_theme_in_any_layout(text, shape):
    try:
        assert not any(row.theme for row in read(text, layout=shape).rows)
    except Refusal as refusal:
        assert re.search("empty|no themes|which column", str(refusal))


def test_a_bare_list_is_found_behind_a_cover_sheet():
    data = workbook([["Exported on 2027-03-01"]], [[word] for word in TOOLS.split()])

    assert lists_in(read_themes(data, "Tools.xlsx")) == {"Tools": TOOLS.split()}
