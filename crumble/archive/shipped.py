"""The boards that come with Crumble. The tests audit them all, so a starting server only reads them."""

import json
from datetime import date
from pathlib import Path

from crumble.engine.answers import Answer
from crumble.engine.board import Board
from crumble.formats.board_file import write_board
from crumble.formats.board_values import board_from_values
from crumble.resources import SHIPPED_BOARDS


def board_path(day: date, folder: Path) -> Path:
    return folder / str(day.year) / f"{day}.json"


def shipped_days(folder: Path = SHIPPED_BOARDS) -> list[date]:
    return sorted(date.fromisoformat(path.stem) for path in folder.glob("????/????-??-??.json"))


def shipped_board(day: date, folder: Path = SHIPPED_BOARDS) -> Board:
    return read_trusted_board(board_path(day, folder))


def read_trusted_board(path: Path) -> Board:
    """A board of ours, unaudited. Its words are plain tiles, so twists are all that format 2 adds."""
    values = json.loads(path.read_bytes())
    twists = values.get("twists", {})
    return board_from_values(values).with_answers(Answer(word, twist=twists[word]) for word in twists)


def load_archive(folder: Path) -> dict[date, Board]:
    return {day: shipped_board(day, folder) for day in shipped_days(folder)}


def save_board(day: date, board: Board, folder: Path) -> None:
    path = board_path(day, folder)
    path.parent.mkdir(parents=True, exist_ok=True)
    # Moved into place whole, so that a run that is stopped leaves no half-written day.
    draft = path.with_suffix(".part")
    draft.write_text(write_board(board, day), encoding="utf-8", newline="\n")
    draft.replace(path)
