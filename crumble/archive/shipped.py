"""The boards that come with Crumble. The tests audit them all, so a starting server only reads them."""

import json
from datetime import date
from pathlib import Path

from crumble.engine.board import Board
from crumble.resources import SHIPPED_BOARDS


def board_path(day: date, folder: Path = SHIPPED_BOARDS) -> Path:
    return folder / str(day.year) / f"{day}.json"


def shipped_days(folder: Path = SHIPPED_BOARDS) -> list[date]:
    return sorted(date.fromisoformat(path.stem) for path in folder.glob("????/????-??-??.json"))


def shipped_board(day: date, folder: Path = SHIPPED_BOARDS) -> Board:
    return read_trusted_board(board_path(day, folder))


def read_trusted_board(path: Path) -> Board:
    file = json.loads(path.read_bytes())
    rows, words = tuple(file["rows"]), tuple(file["words"])
    return Board(file["theme"], rows, words, frozenset(file["also_fits"]), frozenset(file["decoys"]))
