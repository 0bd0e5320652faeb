"""What word meanings can add to the report on a file of themes."""

from dataclasses import replace

from crumble.formats.theme_spreadsheet import ThemeRow, ThemeSheet
from crumble.lexicon.meanings.judgement import Judgement
from crumble.making.suggestions import completion

MOST_COMPLETED = 40
"""Finding words takes a moment for each theme, so a file with more short lists gets offers for the first."""


def with_advice(sheet: ThemeSheet) -> ThemeSheet:
    """Each list that cannot fill a board is offered words that would, and each that can gets any warning."""
    to_complete = [row for row in sheet.rows if row.incomplete][:MOST_COMPLETED]

    def advised(row: ThemeRow) -> ThemeRow:
        if row.theme:
            return replace(row, notes=(*row.notes, *Judgement(row.theme).notes))
        if row.incomplete and row in to_complete and (offer := completion(row.incomplete)):
            shortfall, *other_faults = row.faults
            return replace(row, faults=(f"{shortfall} {offer.sentence}", *other_faults))
        return row

    return replace(sheet, rows=[advised(row) for row in sheet.rows])
