"""A sheet: any list as rows of cells with a role for each column, and the corrections made to one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from crumble.formats.cells import column_name
from crumble.formats.headings import Role

HEADINGS = "it holds headings"
TITLE = "it is the title"
BY_CHOICE = "you chose so"


class Layout(StrEnum):
    """How a file holds its lists. Each is read into rows."""

    ROWS = "rows"
    COLUMNS = "columns"
    SECTIONS = "sections"
    LIST = "list"

    @property
    def described(self) -> str:
        return {
            "rows": "rows and columns",
            "columns": "a list in each column, with its title on top",
            "sections": "lines, with any titles and meanings",
            "list": "one list, all of it words",
        }[self]


@dataclass(frozen=True)
class Row:
    number: int
    """Of its row or line in the file, from 1."""
    cells: Sequence[str]
    left_out: str = ""
    """Why, if it is: a clause to follow "as"."""
    column: str = ""
    """The column of the file that it was read from, if it was one."""

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))


@dataclass(frozen=True)
class Corrections:
    """What somebody has said about a file. Rows and columns go by their places in its sheet, from 0."""

    layout: Layout | None = None
    roles: tuple[Role, ...] = ()
    """A list in the last of them runs on through any further columns."""
    used: Mapping[int, bool] = field(default_factory=dict)
    cells: Mapping[tuple[int, int], str] = field(default_factory=dict)
    """A cell just below the last row adds a row."""
    day_first: bool | None = None


@dataclass(frozen=True)
class Sheet:
    layout: Layout
    rows: Sequence[Row]
    roles: Sequence[Role]
    """One for each column."""
    title: str = ""
    """For the words that no cell gives a theme."""
    file_notes: Sequence[str] = ()
    guessed: bool = True
    """Whether its roles rest on more than headings and what somebody has said."""

    def corrected(self, said: Corrections) -> "Sheet":
        rows = [*self.rows, Row(max((row.number for row in self.rows), default=0) + 1, ())]
        for (place, column), text in said.cells.items():
            if place < len(rows) and column < len(self.roles):
                cells = [*rows[place].cells, *[""] * (len(self.roles) - len(rows[place].cells))]
                cells[column] = text.strip()
                rows[place] = replace(rows[place], cells=cells)
        for place, row in enumerate(rows):
            if place in said.used:
                rows[place] = replace(row, left_out="" if said.used[place] else row.left_out or BY_CHOICE)
        sheet = replace(self, rows=rows if any(rows[-1].cells) else rows[:-1])
        if not said.roles:
            return sheet
        further = said.roles[-1] if said.roles[-1].is_list else Role.SKIP
        return replace(
            sheet, roles=[*said.roles, *[further] * len(self.roles)][: len(self.roles)], guessed=False
        )

    def place_of(self, row: Row) -> str:
        if row.column:
            return f"Column {row.column}"
        return f"{'Row' if self.layout is Layout.ROWS else 'Line'} {row.number}"

    @property
    def described(self) -> str:
        if self.layout is not Layout.ROWS:
            return self.layout.described
        starts = {role: self.roles.index(role) for role in self.roles if role is not Role.SKIP}
        return ", ".join(
            f"{role.replace('_', ' ')} {'from' if role.is_list else 'in'} column {column_name(index)}"
            for role, index in starts.items()
        )

    @property
    def notes(self) -> list[str]:
        """What was assumed about the file, and which columns are left out."""
        firsts: dict[int, str] = {}
        for row in self.rows:
            if row.left_out in ("", HEADINGS):
                firsts |= {n: cell for n, cell in enumerate(row.cells) if cell and n not in firsts}
        skipped = [(index, text) for index, text in sorted(firsts.items()) if self.roles[index] is Role.SKIP]
        return [
            *self.file_notes,
            *(
                f"Column {column_name(index)}, which begins “{text[:40]}”, was left out."
                for index, text in skipped
            ),
        ]

    def rows_left_out(self, first: int = 0) -> list[str]:
        """A sentence for each row that is left out, from this place on."""
        return [
            f"{self.place_of(row)}, “{row.text[:60]}”, was left out, as {row.left_out}."
            for row in self.rows[first:]
            if row.left_out and (self.guessed or row.left_out != HEADINGS)
        ]
