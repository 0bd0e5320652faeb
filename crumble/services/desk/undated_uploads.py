"""Taking the dates out of a maker's upload, whose boards are shared by link and never have a day."""

from dataclasses import replace
from datetime import date

from crumble.formats.uploads import Upload

DATE_LEFT_OUT = "The date was left out, as a board shared by link has none."


def without_dates(upload: Upload) -> Upload:
    if file := upload.file:
        return replace(upload, file=replace(file, day=None, warnings=_undated(file.warnings, file.day)))
    if themes := upload.themes:
        rows = [replace(row, day=None, notes=_undated(row.notes, row.day)) for row in themes.rows]
        return replace(upload, themes=replace(themes, rows=rows))
    return upload


def _undated(remarks: tuple[str, ...], day: date | None) -> tuple[str, ...]:
    """The remarks, with any about the day replaced by one that says why it has gone."""
    return (*(remark for remark in remarks if str(day) not in remark), DATE_LEFT_OUT) if day else remarks
