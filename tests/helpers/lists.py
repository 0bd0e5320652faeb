"""Reading a list as the desk and the command do."""

from typing import NamedTuple

from crumble.days.numbering import FIRST_DAY
from crumble.formats.reader import read_sheet
from crumble.formats.sheets import Corrections, Sheet
from crumble.formats.theme_spreadsheet import ThemeRow, themes_in
from crumble.making.set_plans import plan_sheet


class Read(NamedTuple):
    sheet: Sheet
    rows: list[ThemeRow]
    faults: list[str]


def read_themes(data, name="themes.csv", **said):
    sheet = read_sheet(data, name, Corrections(**said))
    themes = themes_in(sheet, FIRST_DAY, said.get("day_first"))
    return Read(sheet, themes.rows, themes.faults)


def plan_of(given, name="", **said):
    return plan_sheet(read_sheet(given, name, Corrections(**said)))
