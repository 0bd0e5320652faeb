"""Applying the rulings already made on a theme to the boards that arrive after them."""

from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import Connection

from crumble.engine.board import Board
from crumble.owners import Owner
from crumble.plain_text import theme_key
from crumble.storage.desk import drafts, rulings
from crumble.storage.desk.drafts import Draft


def rulings_for(connection: Connection, title: str, owner: Owner) -> dict[str, bool]:
    [ruled] = rulings.of_themes(connection, [theme_key(title)], owner).values()
    return ruled


def fitting(fits_by_word: Mapping[str, bool]) -> set[str]:
    return {word for word, fits in fits_by_word.items() if fits}


def forgiving_ruled(connection: Connection, board: Board, owner: Owner) -> Board:
    return board.forgiving(fitting(rulings_for(connection, board.theme, owner)))


def with_rulings(connection: Connection, board: Board, reviewed: bool, owner: Owner) -> Board:
    """The board with its owner's rulings on its theme applied. Words ruled to fit are always freed.

    Words ruled to be decoys are charged only if nobody has reviewed this board's lists, since a reviewer's
    choice to free one stands.
    """
    ruled = rulings_for(connection, board.theme, owner)
    board = board.forgiving(fitting(ruled))
    charged = frozenset[str]() if reviewed else board.also_fits.intersection(ruled) - fitting(ruled)
    return board.charging(charged)


def keep_draft(connection: Connection, draft: Draft) -> int:
    """Save a new draft, with its owner's rulings on its theme applied."""
    board = with_rulings(connection, draft.board, draft.reviewed, draft.owner)
    return drafts.add(connection, replace(draft, board=board))
