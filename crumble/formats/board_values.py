"""A board as plain JSON values: the one form for the database, for jobs and for board files of format 1.

Nothing here checks a board. One from outside goes through `board_file.py`, which audits it.
"""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from crumble.engine.answers import Answer
from crumble.engine.board import Board


def board_to_values(board: Board) -> dict[str, Any]:
    """A board as a dict for JSON.

    A published board's id is a hash of these, so their order matters, and an empty extra is left out.

    Each field of an `Answer` is stored under its own name, so a new one needs only a default.
    """
    annotated = [_filled(asdict(answer)) for answer in board.annotated]
    return {
        "theme": board.theme,
        "rows": list(board.rows),
        "words": list(board.words),
        "also_fits": sorted(board.also_fits),
        "decoys": sorted(board.decoys),
        **_filled({"byline": board.byline, "note": board.note, "annotated": annotated}),
        **_filled({"near": sorted(board.near)}),
    }


def board_from_values(stored: Mapping[Any, Any]) -> Board:
    return Board(
        theme=stored["theme"],
        rows=tuple(stored["rows"]),
        words=tuple(stored["words"]),
        also_fits=frozenset(stored["also_fits"]),
        decoys=frozenset(stored["decoys"]),
        byline=stored.get("byline", ""),
        note=stored.get("note", ""),
        annotated=tuple(Answer(**answer) for answer in stored.get("annotated", ())),
        near=frozenset(stored.get("near", ())),
    )


def _filled(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}
