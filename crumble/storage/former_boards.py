"""Boards leaving the calendar, and coming back.

A game belongs to a board's row, and the row outlives its place on the calendar. A board that leaves gives up
its day for a code, which opens only for those who have begun it. Put on that day again, it has its games.
On any other day it is a new puzzle, as an encore is, so that everybody can earn that day for their streak.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from crumble.storage import boards
from crumble.storage.desk import refunds
from crumble.storage.players import PLAYER_OF_DEVICE
from crumble.storage.prepared import Prepared
from crumble.storage.schema import play
from crumble.storage.schema.play import games
from crumble.storage.stored_boards import Published, Standing


class FormerGame(NamedTuple):
    code: str
    theme: str
    score: int | None


def hidden(connection: Connection) -> list[Published]:
    return boards.find_dated(connection, play.boards.c.hidden)


def hide(connection: Connection, leaving: Sequence[Published]) -> int:
    """Keep boards off the calendar until the owner's choices allow them. Returns how many played them."""
    boards.store(connection, [replace(each, standing=Standing.HIDDEN) for each in leaving])
    return _count_players(connection, leaving)


def withdraw(connection: Connection, published: Published) -> int:
    """Take a board off the calendar, and keep it only if it has players. Returns how many."""
    if boards.remove_if_unplayed(connection, published.id):
        return 0
    boards.store(connection, [replace(published, standing=Standing.WITHDRAWN)])
    return _count_players(connection, [published])


def put_on(connection: Connection, published: Published) -> Published:
    """Put a board on an empty day, with any games that it had there. Returns it as it is stored."""
    for old in boards.find_dated(connection, play.boards.c.former_day == published.day):
        if old.is_same_puzzle(published) and not boards.remove_if_unplayed(connection, old.id):
            return bring_back(connection, [(old, published)])[0]
    boards.add(connection, published)
    return published


def bring_back(connection: Connection, old_and_new: Sequence[tuple[Published, Published]]) -> list[Published]:
    """Give each old board its day again, with the new one's texts. Its lists may only forgive."""
    returned = []
    for old, new in old_and_new:
        lists = old.board
        if freed := lists.decoys - new.board.decoys:
            refunds.make_free(connection, [old], freed)
            lists = lists.forgiving(freed)
        board = replace(new.board, decoys=lists.decoys, also_fits=lists.also_fits, near=lists.near)
        returned.append(
            replace(old, board=board, source=new.source, reviewed=new.reviewed, standing=Standing.ON_CALENDAR)
        )
    boards.store(connection, returned)
    return returned


def _count_players(connection: Connection, its_boards: Sequence[Published]) -> int:
    on_them = games.c.board_id.in_([each.id for each in its_boards])
    return connection.execute(select(func.count(games.c.player_id.distinct())).where(on_them)).scalar_one()


_BEGUN = Prepared(
    select(play.boards.c.code, play.boards.c.theme, games.c.score)
    .join_from(play.boards, games)
    .where(play.boards.c.former_day == bindparam("day"))
    .where(games.c.player_id == PLAYER_OF_DEVICE.scalar_subquery())
    .order_by(games.c.id)
)


def begun_by(connection: Connection, device: str, day: date) -> list[FormerGame]:
    """A player's games on the boards that have left a day, oldest first. Quick enough for `Database.peek`."""
    return [FormerGame(*row) for row in _BEGUN(connection, day=day, device=device)]
