"""A board as plain JSON values: the one form for board files, the database and jobs.

Nothing here checks a board. One from outside goes through `board_file.py`, which audits it.
"""

from collections.abc import Mapping
from typing import Any

from crumble.engine.board import Board


def board_to_values(board: Board) -> dict[str, Any]:
    """A published board's id is a hash of these, so their order matters, and an empty text is left out."""
    texts = {"byline": board.byline, "note": board.note}
    return {
        "theme": board.theme,
        "rows": list(board.rows),
        "words": list(board.words),
        "also_fits": sorted(board.also_fits),
        "decoys": sorted(board.decoys),
        **{name: text for name, text in texts.items() if text},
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
    )
