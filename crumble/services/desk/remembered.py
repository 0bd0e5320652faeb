"""Applying a theme's remembered rulings to the boards that arrive after them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sqlalchemy import Connection

from crumble.archive.typed import theme_key
from crumble.engine.board import Board
from crumble.storage.boards import Published
from crumble.storage.desk import drafts, rulings
from crumble.storage.desk.drafts import Draft
from crumble.storage.desk.turns import take_turn


def rulings_for(connection: Connection, title: str) -> dict[str, bool]:
    return rulings.of_theme(connection, theme_key(title))


def fitting(fits_by_word: Mapping[str, bool]) -> set[str]:
    return {word for word, fits in fits_by_word.items() if fits}


def forgiving_ruled(connection: Connection, board: Board) -> Board:
    return board.forgiving(fitting(rulings_for(connection, board.theme)))


def ruled_on_arrival(connection: Connection, shipped: Sequence[Published]) -> list[Published]:
    """Shipped boards keep their difficulty, and so their place in the rotation."""
    take_turn(connection)
    ruled = rulings.ruled_themes(connection)
    return [
        replace(each, board=forgiving_ruled(connection, each.board))
        if theme_key(each.board.theme) in ruled
        else each
        for each in shipped
    ]


def keep_draft(connection: Connection, draft: Draft) -> int:
    """Save a new draft. Lists that someone has reviewed are only ever forgiven; others take every ruling."""
    board = forgiving_ruled(connection, draft.board)
    if not draft.reviewed:
        ruled = rulings_for(connection, board.theme)
        charged = board.also_fits.intersection(ruled) - fitting(ruled)
        board = replace(board, also_fits=board.also_fits - charged, decoys=board.decoys | charged)
    return drafts.add(connection, replace(draft, board=board), theme_key(board.theme))
