"""A sheet's lists as themes for the calendar's shape. One theme's faults do not stop the others."""

from dataclasses import dataclass, replace
from datetime import date

from crumble import lexicon
from crumble.days.rotation import due_difficulty
from crumble.engine.answers import Answer, capitals
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.dates import AmbiguousDate, is_day_first, read_date
from crumble.formats.difficulty import read_difficulty
from crumble.formats.headings import Role
from crumble.formats.json_file import Fields
from crumble.formats.sheet_lists import WordList, lists_in
from crumble.formats.sheets import Sheet
from crumble.formats.theme_file import theme_from_fields
from crumble.formats.titles import MAX_TITLE_LENGTH, read_byline, read_note
from crumble.generator import Theme
from crumble.generator.pool import Pool
from crumble.generator.usable_words import unusable

MAX_THEMES = 400
UNSETTLED_DATE = "Its date could be either of two days."


@dataclass(frozen=True)
class ThemeRow:
    """One theme of a file. It has a `theme`, or else `faults`."""

    title: str
    theme: Theme | None = None
    day: date | None = None
    difficulty: Difficulty | None = None
    """The row's own, or else the one that its day is due."""
    notes: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()
    place: str = ""
    """Where it is in its file, such as "Row 3". Empty if it is the whole file."""
    incomplete: Theme | None = None
    """The theme as far as it goes, if its words cannot fill a board."""
    clued: tuple[Answer, ...] = ()
    suits_a_link: bool = False
    """Whether a board by link would hold words that the calendar's shape cannot."""

    @property
    def own_faults(self) -> list[str]:
        """Its faults, without that of a date which waits for the answer to its file's question."""
        return [fault for fault in self.faults if fault != UNSETTLED_DATE]

    def located(self, message: str) -> str:
        return f"{self.place}: {message}" if self.place else message


@dataclass(frozen=True)
class Themes:
    rows: list[ThemeRow]
    question: str = ""
    """Whether the day or the month comes first, if no date in the file says."""

    @property
    def faults(self) -> list[str]:
        own = [row.located(fault) for row in self.rows for fault in row.own_faults]
        return [self.question, *own] if self.question else own


def themes_in(sheet: Sheet, first_day: date, day_first: bool | None) -> Themes:
    """Every theme, read or at fault. Raises Refusal only for a sheet that holds none, or too many."""
    lists = lists_in(sheet)
    if not lists:
        raise Refusal("There are no themes in the file.")
    if len(lists) > MAX_THEMES:
        raise Refusal(f"The spreadsheet has {len(lists):,} themes; the limit is {MAX_THEMES}.")
    dates = [each.text(Role.DATE) for each in lists]
    day_first = is_day_first(dates) if day_first is None else day_first
    rows: list[ThemeRow] = []
    for each in lists:
        rows.append(_read_theme(each, rows, first_day, day_first))
    unsettled = [text for text, row in zip(dates, rows, strict=True) if UNSETTLED_DATE in row.faults]
    question = f"In dates such as {unsettled[0]}, does the day or the month come first?" if unsettled else ""
    return Themes(rows, question)


def theme_row(fields: Fields) -> ThemeRow:
    """A theme that can fill a board, or else its faults. A theme file at the desk is read as one such row."""
    row = ThemeRow(str(fields.raw("theme") or "")[:MAX_TITLE_LENGTH])
    try:
        file = theme_from_fields(fields)
        row = replace(row, title=file.theme.title, notes=file.notes, incomplete=file.theme)
        Pool(file.theme, lexicon.vocabulary())
    except Refusal as refusal:
        reasons = [reason for reason in refusal.reasons if reason not in row.notes]
        # However many sentences it takes to explain, a list that cannot fill a board has one fault.
        return replace(row, faults=(" ".join(reasons),) if row.incomplete else tuple(reasons))
    return replace(row, theme=file.theme, incomplete=None)


def clued_for_a_day(answers: list[Answer]) -> tuple[Answer, ...]:
    """The answers that have clues, in the capitals of a theme's words. A clue that is too long is refused."""
    clued = [
        each for each in answers if each.clue and not unusable(capitals(each.written), lexicon.vocabulary())
    ]
    if faults := [
        f"{capitals(each.written)} cannot be an answer, as {each.fault}." for each in clued if each.fault
    ]:
        raise Refusal(*faults)
    return tuple(Answer(capitals(each.written), each.clue) for each in clued)


def _read_theme(
    listed: WordList, earlier: list[ThemeRow], first_day: date, day_first: bool | None
) -> ThemeRow:
    title = listed.text(Role.THEME)
    try:
        if listed.faults:  # what else is wrong with the list cannot be known until these are mended
            raise Refusal(*listed.faults)
        answers, also_fits = listed.answers(), [entry for _, entry in listed.entries(Role.ALSO_FITS)]
        clued = clued_for_a_day(answers)
    except Refusal as refusal:
        row, clued = ThemeRow(title[:MAX_TITLE_LENGTH], faults=tuple(refusal.reasons)), ()
    else:
        words = [answer.written for answer in answers] or None
        values = {"theme": title, "words": words, "also_fits": also_fits}
        row = theme_row(Fields(values, "The row" if listed.place.startswith("Row") else "The list"))

    def read_day(text: str) -> date:
        try:
            return read_date(text, first_day, day_first)
        except AmbiguousDate:
            raise Refusal(UNSETTLED_DATE) from None

    extras = Fields(
        {role: listed.text(role) for role in (Role.DATE, Role.DIFFICULTY, Role.BYLINE, Role.NOTE)}
    )
    day, difficulty = extras.text("date", read_day), extras.text("difficulty", read_difficulty)
    byline, note = extras.text("byline", read_byline) or "", extras.text("note", read_note) or ""

    faults = [*row.faults, *extras.faults]
    if rival := next((other for other in earlier if day and other.day == day), None):
        faults.append(f"{rival.place} is dated {day} too.")
    notes = [*listed.notes, *row.notes]
    due = due_difficulty(day) if day else None
    if due and difficulty and difficulty is not due:
        notes.append(f"The day breaks the rotation: {day} is due a {due} board, not a {difficulty} one.")
    return replace(
        row,
        theme=replace(row.theme, byline=byline, note=note) if row.theme and not faults else None,
        day=day,
        difficulty=difficulty or due,
        notes=tuple(notes),
        faults=tuple(faults),
        place=listed.place,
        clued=clued,
        suits_a_link=bool(row.incomplete or row.notes),
    )
