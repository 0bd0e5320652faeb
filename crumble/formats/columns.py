"""Guessing what each column holds: from its heading if that says, and otherwise from its cells."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from crumble.engine.board import Difficulty
from crumble.formats.cell_limits import SAME_AS_ABOVE
from crumble.formats.dates import looks_like_a_date
from crumble.formats.headings import Role, heading, is_header, roles_under
from crumble.formats.sheets import Row
from crumble.formats.word_lists import FEWEST_WORDS, has_letters, is_list, is_prose, split_entries, stands_out

_SAMPLE = 30
"""So many of a column's cells are enough to judge it by."""


class Column(list[str]):
    """A column's filled cells."""

    def mostly(self, test: Callable[[str], bool]) -> bool:
        return 2 * sum(map(test, self[:_SAMPLE])) > len(self[:_SAMPLE])

    @property
    def has_lists(self) -> bool:
        # With only spaces between them, a few long cells are more likely to be terse meanings.
        parted = (cell for cell in self[:_SAMPLE] if len(split_entries([cell])) > 1)
        return not self.has_prose and (self.mostly(is_list) or any(map(is_list, parted)))

    @property
    def has_prose(self) -> bool:
        return self.mostly(lambda cell: is_prose(cell) and not is_list(cell))

    def is_shared_by(self, rows: int) -> bool:
        """Whether it has a few values for many rows, as titles and tags do."""
        return 2 * len(set(self)) < rows


def columns_of(rows: Sequence[Row]) -> defaultdict[int, Column]:
    columns: defaultdict[int, Column] = defaultdict(Column)
    for row in rows:
        for index, cell in enumerate(row.cells):
            if cell and cell != SAME_AS_ABOVE:
                columns[index].append(cell)
    return columns


def find_header(rows: Sequence[Row]) -> Row | None:
    """A row that heads a theme and its words, or else a row at the top that is unlike those below it."""
    if header := next((row for row in rows if is_header(list(row.cells))), None):
        return header
    place, first = next(
        ((n, row) for n, row in enumerate(rows[:3]) if sum(map(bool, row.cells)) > 1), (0, None)
    )
    if first is None or not rows[place + 1 :] or any(":" in cell or "," in cell for cell in first.cells):
        return None
    cells = [cell for cell in first.cells if cell]
    roles = [heading(cell) for cell in cells]
    # A list may well begin with the word "answer" or "front", but not with two such words.
    if roles[0] is Role.THEME or (
        Role.WORDS in roles and (sum(map(bool, roles)) > 1 or cells[0][0].isupper())
    ):
        return first
    if (roles[0] is Role.WORDS and cells[0].startswith("word")) or (
        roles[1:] == [Role.CLUES] and all(cell[0].isupper() for cell in cells)
    ):
        return first
    below = columns_of(rows[place + 1 :])
    for index, cell in enumerate(first.cells):
        column, is_label = below[index], cell.replace(" ", "").isalpha() and len(cell.split()) < 3
        is_unlike = column.has_prose and stands_out(cells[0], rows[place + 1].text)
        if is_label and (is_unlike or column.mostly(looks_like_a_date) or column.mostly(is_list)):
            return first
    return None


def guess_roles(header: Sequence[str], body: Sequence[Row], *, titles_first: bool) -> list[Role]:
    """What each column holds.

    `titles_first` says that each row is a title and then its words, a word to a cell.
    """
    columns = columns_of(body)
    width = max(len(header), *(len(row.cells) for row in body), 1)
    header = [*header, *[""] * (width - len(header))]
    roles = roles_under(header)
    for index, column in sorted(columns.items()):
        if Role.DATE not in roles and column.mostly(looks_like_a_date):
            roles[index] = Role.DATE
        elif not roles[index] and column.mostly(lambda cell: cell.lower() in list(Difficulty)):
            roles[index] = Role.SKIP if Role.DIFFICULTY in roles else Role.DIFFICULTY
        elif roles[index] is Role.WORDS and not any(map(has_letters, column)):
            roles[index] = Role.SKIP
    free = [index for index in range(width) if not roles[index] and any(map(has_letters, columns[index]))]

    if Role.WORDS not in roles and free:
        # The first that has whole lists, or else that has neither titles, sentences nor sums ("sad + ly").
        def doubt(index: int) -> tuple[bool, bool, bool]:
            return (
                not columns[index].has_lists,
                columns[index].is_shared_by(len(body)),
                columns[index].has_prose or columns[index].mostly(lambda cell: "+" in cell),
            )

        roles[min(free[titles_first:] or free, key=doubt)] = Role.WORDS
    if Role.WORDS not in roles:
        return [role or Role.SKIP for role in roles]
    words_at = roles.index(Role.WORDS)
    has_lists = columns[words_at].has_lists
    free = [index for index in free if index != words_at]

    # A title has a whole list beside it, or else is shared by the rows of its words. Weeks may be numbers.
    titles = [
        n for n in free if n < words_at and (titles_first or has_lists or columns[n].is_shared_by(len(body)))
    ]
    titles += [
        n
        for n in range(words_at)
        if not roles[n] and len(set(columns[n])) > 1 and columns[n].is_shared_by(len(body))
    ]
    if titles and Role.THEME not in roles:
        roles[titles[0]] = Role.THEME

    # One word to a row has its clue in a column of sentences, or in the only other column.
    if not has_lists and Role.CLUES not in roles and (len(body) > 1 or any(header)):
        beside = [1] if (words_at, width) == (0, 2) and columns[1] else free  # "uno" may have 1 for its clue
        others = [n for n in beside if not roles[n] and not columns[n].is_shared_by(len(body))]
        clues = [n for n in others if columns[n].has_prose]
        if len(others) == 1 and len(body) > 1 and Role.THEME not in roles:
            # A numbered list may go on in a second column, with its numbers in its cells or beside them.
            numbers = [others[0] - 1] if others[0] > words_at + 1 else [words_at, others[0]]
            is_numbered = all(columns[n].mostly(lambda cell: cell[0].isdigit()) for n in numbers)
            clues = clues if is_numbered else others
        if clues:
            roles[clues[0]] = Role.CLUES

    # A list runs on through the columns that have no heading of their own, unless it was whole in one cell.
    running, stem = Role.SKIP, ""
    for index, role in enumerate(roles):
        if role:
            is_whole = columns[index].mostly(is_list) or Role.CLUES in roles
            running, stem = role if role.is_list else Role.SKIP, header[index].rstrip("0123456789 ")
        elif running is not Role.SKIP and header[index].rstrip("0123456789 ") in ("", stem):
            is_remark = is_whole and not columns[index].has_lists
            roles[index] = running if index in free and not is_remark else Role.SKIP
    return [role or Role.SKIP for role in roles]


def heads_columns(row: Row, below: Row) -> bool:
    """Whether a row has several titles, each above the first of its words."""
    pairs = [
        (title, word)
        for title, word in zip(row.cells, below.cells, strict=False)
        if title and has_letters(word)
    ]
    return len(pairs) > 1 and all(stands_out(title, word) for title, word in pairs)


def has_titles_first(rows: Sequence[Row], is_spreadsheet: bool) -> bool:
    """Whether each row is a title and then a boardful of words. A spreadsheet's titles need not stand out."""
    lettered = ([cell for cell in row.cells if has_letters(cell)] for row in rows)
    long_rows = [cells for cells in lettered if len(cells) > FEWEST_WORDS]
    signs = [len(long_rows) > 1, is_spreadsheet, all(stands_out(*cells[:2]) for cells in long_rows)]
    return bool(long_rows) and sum(signs) > 1
