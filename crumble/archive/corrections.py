"""The record of changes to shipped boards, from which a running site brings its own copies up to date.

A site cannot work the changes out from the archive alone. It may hold a grid that is no longer there, and
it could not tell a decoy that we have freed from one that its admin has added.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from pydantic import TypeAdapter

from crumble.archive.shipped import read_trusted_board
from crumble.engine.board import Board
from crumble.formats.board_file import write_board
from crumble.resources import SHIPPED_BOARDS

SHIPPED_CORRECTIONS = SHIPPED_BOARDS.parent / "corrections"

# One correction to a line. Sites count the lines that they have applied, so lines are only ever added.
_RECORD = "corrections.jsonl"
_REPLACED = "replaced"
_KEEP_GRIDS_BEFORE = "keep-grids-before.txt"


@dataclass(frozen=True)
class Correction:
    """A change to one grid that has been shipped."""

    day: date
    theme: str
    rows: tuple[str, ...]
    fitting: frozenset[str]
    """Decoys that fit the theme after all."""
    dropped: frozenset[str]
    """Decoys that have left the list of common words. They are free, but are not said to fit."""
    replaced: bool
    """Whether the archive has given the day another grid."""
    old_note: str = ""
    new_note: str = ""
    """Empty if the note has not changed."""


def read_corrections(folder: Path = SHIPPED_CORRECTIONS) -> list[Correction]:
    """Every correction on record, oldest first."""
    read = TypeAdapter(Correction).validate_python
    lines = map(json.loads, (folder / _RECORD).read_bytes().splitlines())
    return [read({"day": line["date"], **line}) for line in lines]


def record_relisting(day: date, before: Board, after: Board, folder: Path) -> None:
    """Record the decoys that a grid no longer has, if there are any."""
    if freed := before.decoys - after.decoys:
        fitting = freed & after.also_fits
        _record(Correction(day, before.theme, before.rows, fitting, freed - fitting, replaced=False), folder)


def record_replacement(day: date, old: Board, folder: Path) -> None:
    """Record that a day has a new board. The old one is kept, to be corrected where it is still used."""
    save_replaced_board(day, old, folder)
    _record(Correction(day, old.theme, old.rows, frozenset(), frozenset(), True, old.note), folder)


def record_note(day: date, old: Board, note: str, folder: Path) -> None:
    if note != old.note:
        _record(Correction(day, old.theme, old.rows, frozenset(), frozenset(), False, old.note, note), folder)


def replaced_boards(folder: Path) -> Iterator[tuple[date, Board]]:
    for path in sorted((folder / _REPLACED).glob("*.json")):
        day, _first_row = path.stem.split("_")
        yield date.fromisoformat(day), read_trusted_board(path)


def save_replaced_board(day: date, board: Board, folder: Path) -> None:
    # A day can be made again more than once, so its date alone would not tell its old boards apart.
    path = folder / _REPLACED / f"{day}_{board.rows[0]}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(write_board(board, day), encoding="utf-8", newline="\n")


def keep_grids_before(folder: Path) -> date:
    """The first day whose grid may be replaced. Earlier ones may have been played before a site upgrades."""
    path = folder / _KEEP_GRIDS_BEFORE
    return date.fromisoformat(path.read_text(encoding="utf-8").strip()) if path.exists() else date.min


def _record(correction: Correction, folder: Path) -> None:
    line = {
        "date": correction.day.isoformat(),
        "theme": correction.theme,
        "rows": correction.rows,
        "fitting": sorted(correction.fitting),
        "dropped": sorted(correction.dropped),
        "replaced": correction.replaced,
    }
    notes = {"old_note": correction.old_note, "new_note": correction.new_note}
    line |= {name: note for name, note in notes.items() if note}
    folder.mkdir(exist_ok=True)
    with (folder / _RECORD).open("a", encoding="utf-8", newline="\n") as record:
        print(json.dumps(line, ensure_ascii=False), file=record)
