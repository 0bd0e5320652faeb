"""The reader of lists: whatever is pasted, typed or uploaded becomes a sheet, to be seen and corrected."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import inf
from pathlib import PurePath

from crumble.errors import Refusal
from crumble.formats.cell_limits import SAME_AS_ABOVE, Source
from crumble.formats.cells import column_name, read_sources
from crumble.formats.columns import find_header, guess_roles, has_titles_first, heads_columns
from crumble.formats.headings import Role, doubt_about, heading, is_header, roles_under
from crumble.formats.lines import Line, labelled, read_lines
from crumble.formats.sheets import HEADINGS, TITLE, Corrections, Layout, Row, Sheet
from crumble.formats.titles import MAX_TITLE_LENGTH
from crumble.formats.word_lists import (
    FEWEST_WORDS,
    are_numbered,
    check_lengths,
    has_letters,
    is_list,
    left_out_of,
    split_entries,
)
from crumble.plain_text import theme_key

# A flashcard program's setting, or a remark. "# Birds" is a title, "#1" a number and "#NAME?" an error.
_COMMENT = re.compile(r"#[a-z][a-z ]*:|#+ .*?[,:]|#+( \S+){6}")


def read_sheet(given: bytes | str, name: str, said: Corrections) -> Sheet:
    """The sheet in a file's bytes or some typed text, corrected as `said`. `name` may be its only title."""
    sources = [source for source in read_sources(given) if any(map(str.isalnum, "".join(source.lines)))]
    if not sources:
        raise Refusal("The file is empty." if name else "Type or paste some words, one to a line.")
    source = min(sources, key=_doubt_about)
    sheet = _guess(source, name, said.layout)
    notes = [*source.notes, *sheet.file_notes]
    if others := sum(_has_words(other) for other in sources if other is not source):
        which = "the first" if source is sources[0] else "one"
        notes.append(f"Only {which} of {others + 1} sheets of words was read. Give each its own file.")
    title = sheet.title if 0 < len(sheet.title) <= MAX_TITLE_LENGTH else _title_from(name)
    return replace(sheet, title=title, file_notes=notes, guessed=sheet.guessed and not said.layout).corrected(
        said
    )


def _guess(source: Source, name: str, layout: Layout | None) -> Sheet:
    every_row, lines = _rows(source, source.cells), _rows(source, [[line] for line in source.lines])
    rows = [row for row in every_row if not row.left_out]
    header = find_header(rows)
    wide = [row for row in rows if sum(map(bool, row.cells)) > 1]
    has_whole_lists = any(is_list(cell) for row in wide[:20] for cell in row.cells[1:4])
    is_labelled = 2 * sum(bool(labelled(row.cells[0])) for row in rows if row.cells) > len(rows)
    is_grid = header or has_whole_lists or (2 * len(wide) > len(rows) and not is_labelled)

    if layout is Layout.LIST:
        return _as_one_list(every_row if is_grid else lines, header)
    if layout is Layout.COLUMNS:
        return _from_columns(every_row)
    if layout is Layout.SECTIONS or (not is_grid and (layout is None or is_labelled)):
        return _from_lines(lines, _title_from(name))

    # What stands alone above the headings, or above the first row of several cells, may be a title.
    has_title = bool(wide) and rows[0].text[0].isupper() and (" " in rows[0].text or wide[0].text.islower())
    top = header or (wide[0] if has_title else None)
    above = [row for row in rows if top and row.number < top.number]
    title = above[0].text if above and above[0] not in wide else ""
    left_out = {row.number: "it is above the list" for row in above} | (
        {above[0].number: TITLE} if title else {}
    )
    left_out |= {row.number: HEADINGS for row in rows if header and _repeats(row, header)}
    left_out |= dict.fromkeys(_subtitles(rows), TITLE)
    every_row = [replace(row, left_out=left_out.get(row.number, row.left_out)) for row in every_row]
    body = [row for row in every_row if not row.left_out]

    is_spreadsheet = PurePath(name).suffix.lower() not in ("", ".txt")
    titles_first = not header and (has_titles_first(body, is_spreadsheet) or (bool(layout) and len(wide) > 0))
    headings = header.cells if header else _declared_headings(source)
    roles = guess_roles(headings, body, titles_first=titles_first)
    if not (header or layout or has_whole_lists or titles_first):
        is_all_words = Role.CLUES not in roles and Role.THEME not in roles and Role.DATE not in roles
        is_tall = is_all_words and is_spreadsheet and len(body) > FEWEST_WORDS and roles.count(Role.WORDS) > 1
        if is_tall or (len(body) > 2 and heads_columns(*body[:2])):
            return replace(_from_columns(every_row), title=title)
        if is_all_words:
            return replace(_as_one_list(every_row, None), title=title)
    roles += [Role.SKIP] * (max(len(row.cells) for row in every_row) - len(roles))
    headed = zip(headings, roles, strict=False)
    is_sure = bool(header) and all((heading(cell) or Role.SKIP) is role for cell, role in headed if cell)
    return Sheet(Layout.ROWS, every_row, roles, title, guessed=not is_sure)


def _rows(source: Source, cells: Sequence[Sequence[str]]) -> list[Row]:
    """The rows that hold anything, with hidden ones and comments marked. A row of dashes is blank."""
    rows = [Row(number, row) for number, row in enumerate(cells, 1) if any(map(str.isalnum, "".join(row)))]
    return [
        replace(row, left_out="it is hidden" if row.number in source.hidden else "it is a comment")
        if row.number in source.hidden or (_COMMENT.match(row.text) and not is_header(list(row.cells)))
        else row
        for row in rows
    ]


def _subtitles(rows: Sequence[Row]) -> list[int]:
    """The numbers of the rows that stand alone, after a gap, at the head of more words and meanings."""
    return [
        row.number
        for above, row, below in zip(rows, rows[1:], rows[2:], strict=False)
        if above.number + 1 < row.number == below.number - 1
        and row.text[0].isupper()
        and [sum(map(bool, each.cells)) for each in (above, row, below)] == [2, 1, 2]
        and row.cells[0]
        and below.cells[0]
    ]


def _repeats(row: Row, header: Row) -> bool:
    """Whether a row repeats the headings.

    A theme's own words may include "topic" and "answer", so every cell must be a heading.
    """
    is_another = is_header(list(row.cells)) and all(heading(cell) for cell in row.cells if cell)
    if (
        is_another
        and row.number > header.number
        and roles_under(list(row.cells)) != roles_under(list(header.cells))[: len(row.cells)]
    ):
        raise Refusal(f"The headings change at row {row.number}. Put all the themes under one set of them.")
    return is_another or row.cells == header.cells


def _declared_headings(source: Source) -> list[str]:
    """Headings for the columns that a flashcard export says are not cards, as in "#tags column:3"."""
    numbers = {
        int(number) for number in re.findall(r"(?m)^#\w+ column:(\d\d?)$", "\n".join(source.lines[:10]))
    }
    return ["tags" if number in numbers else "" for number in range(1, max(numbers, default=0) + 1)]


def _from_columns(rows: Sequence[Row]) -> Sheet:
    """A sheet from a list in each column.

    More columns, with titles of their own, may begin below a blank row.
    """
    passed = [Row(row.number, ["", row.text], row.left_out) for row in rows if row.left_out]
    rows = [row for row in rows if not row.left_out]
    while len(rows) > 1 and sum(map(bool, rows[0].cells)) == 1 < sum(map(bool, rows[1].cells)):
        passed.append(Row(rows[0].number, [rows.pop(0).text], TITLE))
    lists: list[tuple[Row, list[str]]] = []
    by_column: dict[int, list[str]] = {}
    for place, row in enumerate(rows):
        is_after_gap = 0 < place < len(rows) - 1 and row.number > rows[place - 1].number + 1
        has_titles = place == 0 or (is_after_gap and heads_columns(row, rows[place + 1]))
        by_column = {} if has_titles else by_column
        for index, cell in enumerate(row.cells):
            if cell and index not in by_column:
                lists.append(
                    (
                        Row(row.number, [cell * has_titles], column=column_name(index)),
                        by_column.setdefault(index, []),
                    )
                )
            if cell and not has_titles:
                by_column[index].append(cell)
    # A column with cells but no letters holds only the numbers of the list beside it.
    made = [
        replace(top, cells=[*top.cells, ", ".join(words) + "," * (len(words) == 1)])
        for top, words in lists
        if not words or any(map(has_letters, words))
    ]
    return Sheet(Layout.COLUMNS, [*passed, *made], [Role.THEME, Role.WORDS])


def _as_one_list(rows: Sequence[Row], header: Row | None) -> Sheet:
    lines = [Line(row, {Role.WORDS: row.text}, HEADINGS if row == header else row.left_out) for row in rows]
    return _an_entry_to_a_row(Layout.LIST, lines, "")


def _from_lines(rows: Sequence[Row], file_title: str) -> Sheet:
    lines = [Line(row, {Role.WORDS: row.text}, row.left_out) for row in rows if row.left_out]
    lines = sorted(
        [*lines, *read_lines([row for row in rows if not row.left_out])], key=lambda line: line.row.number
    )
    used = [line for line in lines if not line.left_out]
    if len(used) > 1 and theme_key(used[0].row.text) == theme_key(file_title):
        used[0].parts.clear()
        used[0].parts[Role.THEME] = used[0].row.text
    # Titles with nothing under them at the top are those of the whole file.
    first_words = next((place for place, line in enumerate(used) if Role.WORDS in line.parts), len(used))
    titles = [line for line in used if Role.THEME in line.parts]
    on_top = [line for line in used[: first_words + 1] if Role.THEME in line.parts]
    is_one_list = len(titles) == len(on_top)
    of_the_file = on_top if is_one_list else on_top[:-1]
    title = of_the_file[-1].parts[Role.THEME] if of_the_file else ""
    numbers = {line.row.number for line in of_the_file}
    for place, line in enumerate(lines):
        if line.row.number in numbers:
            its_title = line.parts.pop(Role.THEME)
            lines[place] = line if line.parts else Line(line.row, {Role.WORDS: its_title}, TITLE)
    if is_one_list:
        return _an_entry_to_a_row(Layout.SECTIONS, lines, title)
    for line in used[len(of_the_file) :]:
        line.parts.setdefault(
            Role.THEME, SAME_AS_ABOVE if on_top or line.row.number > titles[0].row.number else ""
        )
    return _sheet_of(Layout.SECTIONS, lines, title)


def _an_entry_to_a_row(layout: Layout, lines: Sequence[Line], title: str) -> Sheet:
    """A sheet with a row for each entry, so that each can be seen by itself, and left out."""
    texts = [line.parts.get(Role.WORDS, "") for line in lines if not line.left_out]
    check_lengths(texts)
    # Spaces part a list's only line, unless it has just two words, as "food chain" has.
    is_alone = sum(map(has_letters, texts)) == 1 and len(" ".join(texts).split()) > 2
    is_numbered = are_numbered(texts)
    parted = []
    for line in lines:
        if line.left_out or not (text := line.parts.get(Role.WORDS)):
            parted.append(line)
            continue
        by_spaces = Role.CLUES not in line.parts and (is_alone or is_list(text))
        entries = split_entries(text if by_spaces else [text], is_numbered, has_clue=Role.CLUES in line.parts)
        parted += [Line(line.row, line.parts | {Role.WORDS: entry}) for entry in entries]
    return replace(_sheet_of(layout, parted, title), file_notes=left_out_of("\n".join(texts)))


def _sheet_of(layout: Layout, lines: Sequence[Line], title: str) -> Sheet:
    roles = [role for role in Role if role is Role.WORDS or any(role in line.parts for line in lines)]
    rows = [
        Row(line.row.number, [line.parts.get(role, "") for role in roles], line.left_out) for line in lines
    ]
    return Sheet(layout, rows, roles, title, guessed=len(roles) > 1)


def _doubt_about(source: Source) -> tuple[float, bool]:
    header = next(filter(is_header, source.cells), None)
    return doubt_about(header) if header else inf, not _has_words(source)


def _has_words(source: Source) -> bool:
    return is_list("\n".join(source.lines[:20]))


def _title_from(file_name: str) -> str:
    """garden_tools.txt gives "Garden tools"."""
    title = PurePath(file_name).stem.replace("_", " ")
    if " " not in title:
        title = title.replace("-", " ")
    return (title[:1].upper() + title[1:])[:MAX_TITLE_LENGTH]
