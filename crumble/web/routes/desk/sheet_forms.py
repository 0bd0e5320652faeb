"""A sheet as the fields of a form, and those fields as corrections to it.

Nothing is stored between the two. The form carries what was read, which is read again and then corrected.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from crumble.formats.cells import column_name
from crumble.formats.headings import Role, read_roles
from crumble.formats.sheets import Corrections, Layout, Sheet
from crumble.services.tokens import digest

MOST_FIELDS = 3500
MOST_CHARACTERS = 200_000
"""Of all the sheets on a page. Rows past either are read like the rest, but are not shown."""

_ROLE_NAMES = {Role.WORDS: "Answers", Role.SKIP: "Leave out", Role.NOTE: "Note for players"}
_ORDERS = {"day": True, "month": False}
_CELL = re.compile(r"cell-(\d{1,3})-(\d{1,7})-(\d{1,4})")


class SheetForm(NamedTuple):
    """What `desk/sheet.html` shows."""

    sheet: Sheet
    key: int
    """Which of the page's sheets it is."""
    said: Corrections
    seen: str
    shown: int
    """How many of its rows there is room for."""
    layouts: tuple[Layout, ...] = tuple(Layout)

    @property
    def columns(self) -> list[tuple[str, Role]]:
        return [(column_name(index), role) for index, role in enumerate(self.sheet.roles)]

    @property
    def role_names(self) -> dict[Role, str]:
        return {role: _ROLE_NAMES.get(role) or role.replace("_", " ").capitalize() for role in Role}


def sheet_forms(
    sheets: Sequence[tuple[Sheet | None, bytes | str, Corrections]], share: float = 1
) -> Iterator[SheetForm | None]:
    """A form for each sheet, given what it was read from. A smaller page takes a `share` of the room."""
    fields, characters = share * MOST_FIELDS, share * MOST_CHARACTERS
    for key, (sheet, source, said) in enumerate(sheets):
        if sheet is None:
            yield None
            continue
        fields, shown = fields - 2 * len(sheet.roles), 0
        for row in sheet.rows:
            size = sum(map(len, row.cells))
            if fields <= len(sheet.roles) or size > min(characters, MOST_CHARACTERS / 2):
                break
            fields, characters, shown = fields - len(sheet.roles) - 1, characters - size, shown + 1
        yield SheetForm(sheet, key, said, _seen(source, said.layout), shown)


def corrections_in(fields: Mapping[str, str], key: int, source: bytes | str) -> Corrections:
    """What a form says about one sheet. If its text or layout has changed, the cells are out of date."""
    said = Corrections(_layout(fields, key), day_first=_ORDERS.get(fields.get(f"order-{key}", "")))
    if not was_seen(fields, key, source):
        return said
    roles: list[str] = []
    while role := fields.get(f"role-{key}-{len(roles)}"):
        roles.append(role)
    named = (
        (_CELL.fullmatch(name), text) for name, text in fields.items() if name.startswith(f"cell-{key}-")
    )
    cells = {(int(found[2]), int(found[3])): text for found, text in named if found}
    used = {row: f"use-{key}-{row}" in fields for row, _ in cells}
    return Corrections(said.layout, read_roles(roles), used, cells, said.day_first)


def was_seen(fields: Mapping[str, str], key: int, source: bytes | str) -> bool:
    """Whether the form showed the sheet that this source gives."""
    return fields.get(f"seen-{key}") == _seen(source, _layout(fields, key))


def _layout(fields: Mapping[str, str], key: int) -> Layout | None:
    return next((layout for layout in Layout if layout == fields.get(f"layout-{key}")), None)


def _seen(source: bytes | str, layout: Layout | None) -> str:
    # A browser changes the line ends of whatever is in a text box.
    text = source.hex() if isinstance(source, bytes) else source.replace("\r\n", "\n").strip()
    return digest(f"{layout} {text}")
