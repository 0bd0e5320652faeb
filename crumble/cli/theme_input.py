"""The themes that `crumble generate` is given: one in JSON, or a list or spreadsheet of them."""

from datetime import date
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import typer

from crumble.days.numbering import FIRST_DAY
from crumble.days.rotation import ROTATION
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.json_file import Fields, read_limited
from crumble.formats.layouts import Layout, Shape, read_columns
from crumble.formats.sheets import MAX_SHEET_BYTES
from crumble.formats.theme_spreadsheet import ThemeSheet, read_sheet, theme_row
from crumble.formats.uploads import is_sheet
from crumble.generator import Theme
from crumble.making.advice import with_advice


class Wanted(NamedTuple):
    theme: Theme
    difficulty: Difficulty
    day: date | None = None
    place: str = ""
    """What goes before a message about it, to say where in the file it is."""
    any_difficulty: bool = False
    """Whether another will do, as it does when the difficulty only follows the rotation."""


def read_themes(
    path: Path, difficulty: Difficulty | None, layout: Layout | None, *, skip_faulty: bool, suggest: bool
) -> list[Wanted]:
    """Prints the file's notes on standard error."""
    data = read_limited(path, MAX_SHEET_BYTES)
    if is_sheet(path.name, data):
        sheet = read_sheet(data, path.name, layout, first_day=FIRST_DAY)
    else:
        sheet = ThemeSheet([], [theme_row(1, Fields.from_json(data))], [])
    sheet = with_advice(sheet, to_complete=range(len(sheet.rows)) if suggest else ())

    if sheet.layout and sheet.layout.guessed:
        _note(f"Read as {sheet.layout.described}. If that is wrong, say how with --layout or --columns.")
    _note(*sheet.notes, *(row.located(note) for row in sheet.rows for note in row.notes))
    sound = [row for row in sheet.rows if row.theme]
    if sheet.faults and not (skip_faulty and sound):
        way_on = ["Add --skip-faulty to make the other themes."] if sound else []
        if any(row.incomplete for row in sheet.rows):
            way_on.append("Add --suggest for words that would complete a short list.")
        raise Refusal(*(f"{path}: {fault}" for fault in sheet.faults), *way_on)
    if sheet.layout is None and difficulty is None:
        raise Refusal("Say how hard the board should be: add --difficulty gentle, fair or tricky.")
    _note(
        *(f"Skipped “{row.title}”. {row.located(' '.join(row.faults))}" for row in sheet.rows if row.faults)
    )

    in_turn = cycle(ROTATION)
    wanted: list[Wanted] = []
    for row in sound:
        assert row.theme
        if asked_for := row.difficulty or difficulty:
            wanted.append(Wanted(row.theme, asked_for, row.day, row.located("")))
        else:
            wanted.append(Wanted(row.theme, next(in_turn), row.day, row.located(""), any_difficulty=True))
    return wanted


def chosen_layout(shape: Shape | None, columns: str | None) -> Layout | None:
    """From the --layout and --columns flags."""
    if columns and shape not in (None, Shape.ROWS):
        raise Refusal("--columns is for a file with a theme in each row, so it needs no --layout.")
    if columns:
        return Layout(Shape.ROWS, read_columns(columns.split(",")))
    return Layout(shape) if shape else None


def _note(*notes: str) -> None:
    for note in notes:
        typer.echo(note, err=True)
