"""What word meanings can add to the report on a file of themes."""

from collections.abc import Container, Sequence
from dataclasses import replace
from datetime import date

from crumble.errors import Refusal
from crumble.formats.theme_spreadsheet import ThemeRow, Themes
from crumble.formats.uploads import GivenFile, Upload, read_uploads
from crumble.lexicon.meanings.judgement import Judgement
from crumble.making.suggestions import completion

NO_COMPLETION = "No words were found that would complete it."


def with_advice(themes: Themes, to_complete: Container[int]) -> Themes:
    """The themes, with any warning on each that can fill a board, and words to complete those asked about.

    Finding those takes a moment for each list. `to_complete` holds places in `themes.rows`.
    """

    def advised(place: int, row: ThemeRow) -> ThemeRow:
        if row.theme:
            return replace(row, notes=(*row.notes, *Judgement(row.theme).notes))
        if row.incomplete and place in to_complete:
            offer = completion(row.incomplete)
            shortfall, *other_faults = row.faults
            advice = offer.sentence if offer else NO_COMPLETION
            return replace(row, faults=(f"{shortfall} {advice}", *other_faults), incomplete=None)
        return row

    return replace(themes, rows=[advised(place, row) for place, row in enumerate(themes.rows)])


def read_with_advice(files: Sequence[GivenFile], first_day: date, to_complete: Sequence[int]) -> list[Upload]:
    """Read an upload's files, and advise on their themes.

    `to_complete` is empty, or has the place of a file and then that of one of its lists.
    """
    uploads = read_uploads(files, first_day)
    if any(upload.themes for upload in uploads) and any(upload.file for upload in uploads):
        raise Refusal("Upload board files and spreadsheets of themes separately.")
    return [
        replace(
            upload, themes=with_advice(upload.themes, to_complete[1:2] if place in to_complete[:1] else ())
        )
        if upload.themes
        else upload
        for place, upload in enumerate(uploads)
    ]
