"""The themes that `crumble generate` is given: one in JSON, or a spreadsheet of them."""

from datetime import date
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import typer

from crumble.days.rotation import ROTATION
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.cells import MAX_SHEET_BYTES
from crumble.formats.json_file import read_limited
from crumble.formats.theme_file import read_theme
from crumble.formats.theme_spreadsheet import read_sheet
from crumble.formats.uploads import is_sheet
from crumble.generator import Theme


class Wanted(NamedTuple):
    theme: Theme
    difficulty: Difficulty
    day: date | None = None
    place: str = ""
    """What goes before a message about it, to say where in the file it is."""


def read_themes(path: Path, difficulty: Difficulty | None) -> list[Wanted]:
    """Prints the file's notes on standard error."""
    data = read_limited(path, MAX_SHEET_BYTES)
    if not is_sheet(path.name, data):
        file = read_theme(data)
        if difficulty is None:
            raise Refusal("Say how hard the board should be: add --difficulty gentle, fair or tricky.")
        _note(*file.notes)
        return [Wanted(file.theme, difficulty)]

    sheet, in_turn = read_sheet(data), cycle(ROTATION)
    if sheet.faults:
        raise Refusal(*(f"{path}: {fault}" for fault in sheet.faults))
    _note(*sheet.notes, *(f"Row {row.number}: {note}" for row in sheet.rows for note in row.notes))
    return [
        Wanted(row.theme, row.difficulty or difficulty or next(in_turn), row.day, f"Row {row.number}: ")
        for row in sheet.rows
        if row.theme
    ]


def _note(*notes: str) -> None:
    for note in notes:
        typer.echo(note, err=True)
