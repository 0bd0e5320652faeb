"""Having an archive's decoys and answers read: sheets for reviewers, their rulings, and a ledger of both.

Sheets, rulings and the ledger all have one line for a theme: `Title: WORD WORD`.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from enum import StrEnum
from pathlib import Path

from crumble import lexicon
from crumble.archive.theme_choice import choose_themes
from crumble.engine import audit
from crumble.engine.board import Board
from crumble.errors import Refusal
from crumble.formats.theme_file import write_theme
from crumble.formats.word_lists import split_words
from crumble.generator import Theme
from crumble.making.shipped_themes import theme_files

Pair = tuple[str, str]
"""A theme's title, and a word."""


class Role(StrEnum):
    DECOYS = "decoys"
    ANSWERS = "answers"

    def pairs(self, boards: Iterable[Board]) -> set[Pair]:
        return {(b.theme, word) for b in boards for word in (b.decoys if self is Role.DECOYS else b.words)}


def write_sheet(pairs: Iterable[Pair]) -> str:
    words: dict[str, list[str]] = {}
    for title, word in sorted(pairs):
        words.setdefault(title, []).append(word)
    return "".join(f"{title}: {' '.join(its_words)}\n" for title, its_words in words.items())


def read_sheet(path: Path) -> set[Pair]:
    pairs = set()
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), start=1):
        title, colon, words = line.rpartition(":")
        if line.strip() and not colon:
            raise Refusal(f"{path}, line {number}: write the title, a colon and then the words.")
        pairs |= {(title.strip(), word) for word in split_words(words)}
    return pairs


def split_sheet(pairs: set[Pair], parts: int) -> list[set[Pair]]:
    """Parts of about one size, each theme whole in one of them."""
    sheets: list[set[Pair]] = [set() for _ in range(parts)]
    for title in sorted({title for title, _ in pairs}):
        min(sheets, key=len).update(pair for pair in pairs if pair[0] == title)
    return [sheet for sheet in sheets if sheet]


def readings(role: Role, ledger: Path) -> Counter[Pair]:
    """How many times each pair has been read and passed. The ledger writes ACRE=2 for twice."""
    path = ledger / f"{role}.txt"
    entries = [(title, *entry.split("=")) for title, entry in read_sheet(path)] if path.exists() else []
    return Counter({(title, word): int(times) for title, word, times in entries})


def unread(role: Role, boards: Iterable[Board], ledger: Path, times: int) -> set[Pair]:
    """The pairs on these boards that have been read fewer than so many times."""
    counts = readings(role, ledger)
    return {pair for pair in role.pairs(boards) if counts[pair] < times}


def record(
    role: Role, sheet: set[Pair], rulings: Sequence[set[Pair]], themes: Path, ledger: Path
) -> set[Pair]:
    """Counts a reading of the sheet for each ruling. What any doubts now fits its theme, and is no answer."""
    files = {theme.title: (path, theme) for path, theme in theme_files(themes).items()}
    doubtful = {pair for ruling in rulings for pair in ruling}
    titles = {title for title, _ in sheet}
    faults = {
        f"{word} is not on the sheet under {title!r}."
        if title in titles
        else f"{title!r} is not on the sheet."
        for title, word in doubtful - sheet
    }
    if faults:
        raise Refusal(*sorted(faults), "Nothing was recorded.")

    # A theme's file may have been deleted since the sheet was written, and is then passed over.
    for title in files.keys() & {title for title, _ in doubtful}:
        path, theme = files[title]
        ruled = theme.withholding(word for its_title, word in doubtful if its_title == title)
        path.write_bytes(write_theme(ruled).encode())
    counts = readings(role, ledger) + Counter(dict.fromkeys(sheet, len(rulings)))
    passed = [
        (t, f"{word}={n}") for (t, word), n in counts.items() if t in files and (t, word) not in doubtful
    ]
    ledger.mkdir(parents=True, exist_ok=True)
    (ledger / f"{role}.txt").write_bytes(write_sheet(passed).encode())
    return doubtful


def relisted(board: Board, theme: Theme, *, may_leave_band: bool) -> Board | None:
    """The board with the lists that its theme now gives it, or None if it must be made again."""
    vocabulary = lexicon.vocabulary()
    listed = replace(theme.board(board.rows, board.words, vocabulary), note=board.note)
    enough_decoys = may_leave_band or len(listed.decoys) in board.difficulty.band
    stands = enough_decoys and set(board.words) <= set(theme.words)
    return listed if stands and not audit.warnings(listed, vocabulary) else None


def bring_into_line(
    archive: Mapping[date, Board], themes: Sequence[Theme], keep_grids_before: date
) -> tuple[dict[date, Board], dict[date, Theme]]:
    """The boards that stand, relisted, and a theme for each day that needs a new board."""
    by_title = {theme.title: theme for theme in themes}
    kept = {day: by_title[board.theme] for day, board in archive.items() if board.theme in by_title}
    standing = {
        day: board
        for day, theme in kept.items()
        if (board := relisted(archive[day], theme, may_leave_band=day < keep_grids_before))
    }
    fallen = {day: theme for day, theme in kept.items() if day not in standing}
    return standing, fallen | choose_themes(archive.keys() - kept.keys(), themes, kept)
