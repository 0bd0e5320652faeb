"""What `crumble generate` is given: a theme in JSON, or a list or spreadsheet. Notes go to standard error."""

from datetime import date
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import typer

from crumble.days.numbering import FIRST_DAY
from crumble.days.rotation import ROTATION
from crumble.engine.answers import Answer
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.cell_limits import MAX_SHEET_BYTES
from crumble.formats.headings import read_roles
from crumble.formats.json_file import Fields, read_limited
from crumble.formats.reader import read_sheet
from crumble.formats.sheets import Corrections, Layout, Sheet
from crumble.formats.theme_file import read_theme
from crumble.formats.theme_spreadsheet import Themes, theme_row, themes_in
from crumble.formats.uploads import is_sheet
from crumble.making.advice import with_advice
from crumble.making.orders import Order
from crumble.making.set_plans import Plan, plan_set, plan_sheet


class Wanted(NamedTuple):
    order: Order
    day: date | None
    place: str
    """What goes before a message about it, to say where in the file it is."""


def read_themes(
    path: Path, difficulty: Difficulty | None, said: Corrections, *, skip_faulty: bool, suggest: bool
) -> list[Wanted]:
    data = read_limited(path, MAX_SHEET_BYTES)
    if is_sheet(path.name, data):
        themes = themes_in(_sheet(path, data, said), FIRST_DAY, said.day_first)
    else:
        themes = Themes([theme_row(Fields.from_json(data))])
    themes = with_advice(themes, to_complete=range(len(themes.rows)) if suggest else ())

    _note(*(row.located(note) for row in themes.rows for note in row.notes))
    sound = [row for row in themes.rows if row.theme]
    way_on = ["Add --day-first or --month-first to say which."] if themes.question else []
    if themes.faults and not (skip_faulty and sound):
        if sound and any(row.own_faults for row in themes.rows):
            way_on.append("Add --skip-faulty to make the other themes.")
        if any(row.incomplete for row in themes.rows):
            way_on.append("Add --suggest for words that would complete a short list.")
            way_on.append("Or add --whole-list for boards that hold every word, to share by link.")
        raise Refusal(*(f"{path}: {fault}" for fault in themes.faults), *way_on)
    if not is_sheet(path.name, data) and difficulty is None:
        raise Refusal("Say how hard the board should be: add --difficulty gentle, fair or tricky.")
    skipped = [row for row in themes.rows if row.faults]
    _note(*(f"Skipped “{row.title}”. {row.located(' '.join(row.faults))}" for row in skipped), *way_on)

    in_turn = cycle(ROTATION)
    wanted = []
    for row in sound:
        assert row.theme
        asked_for = row.difficulty or difficulty
        order = Order(row.theme, asked_for or next(in_turn), any_difficulty=not asked_for, answers=row.clued)
        wanted.append(Wanted(order, row.day, row.located("")))
    return wanted


def read_whole_list(path: Path, said: Corrections) -> Plan:
    data = read_limited(path, MAX_SHEET_BYTES)
    if is_sheet(path.name, data):
        plan = plan_sheet(_sheet(path, data, said))
    else:
        theme = read_theme(data).theme
        plan = plan_set(theme, map(Answer, theme.words))
    _note(*plan.notes, *plan.warnings)
    return plan


def corrections_from_flags(
    layout: Layout | None, columns: str | None, day_first: bool, month_first: bool
) -> Corrections:
    if columns and layout not in (None, Layout.ROWS):
        raise Refusal("--columns is for a file with a theme in each row, so it needs no --layout.")
    if day_first and month_first:
        raise Refusal("Give --day-first or --month-first, not both.")
    return Corrections(
        Layout.ROWS if columns else layout,
        read_roles(columns.split(",")) if columns else (),
        day_first=day_first if day_first or month_first else None,
    )


def _sheet(path: Path, data: bytes, said: Corrections) -> Sheet:
    sheet = read_sheet(data, path.name, said)
    if sheet.guessed:
        _note(f"Read as {sheet.described}. If that is wrong, say how with --layout or --columns.")
    _note(*sheet.notes, *sheet.rows_left_out())
    return sheet


def _note(*notes: str) -> None:
    for note in notes:
        typer.echo(note, err=True)
