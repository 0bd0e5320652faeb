import pytest

from crumble.formats.guarded_cells import as_text

RUN = ["=1+1", "+44", "-2", "@home", " =A1", '"=A1', "＝A1", "\t-1", "'quoted"]
CONVERTED = ["007", "3/4", "1e5", "50%", "$5", "(5)", "1,000", "12:30", "1 pm", "7 A", "TRUE", "faux", "#N/A"]
DATES = ["May 5", "MARCH1", "3 Sept", "2-Dec", "4 juin", "2026-03-14T09:00Z"]
PLAIN = [
    "Team 2",
    "R2D2",
    "7B",
    "4A",
    "May",
    "Mark 2",
    "Jo (player 3)",
    "#1 fan",
    "😀",
    "Zoë",
    "True Blue",
    "",
]


@pytest.mark.parametrize("text", RUN + CONVERTED + DATES)
def test_what_a_spreadsheet_would_run_or_convert_is_guarded(text):
    assert as_text(text) == f"'{text}"


@pytest.mark.parametrize("text", PLAIN)
def test_anything_else_is_left_as_written(text):
    assert as_text(text) == text


def test_a_formula_after_a_semicolon_is_guarded_too():
    assert as_text("Jo;=A1") == "Jo;'=A1"
