"""Putting the shipped boards on a site's calendar."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection

from crumble.archive.shipped import shipped_board, shipped_days
from crumble.clock import Clock, system_clock
from crumble.plain_text import theme_key
from crumble.services.desk.past_rulings import forgiving_ruled
from crumble.storage.boards import Published, Source
from crumble.storage.desk import rulings
from crumble.storage.desk.lock import lock_desk
from crumble.storage.shipped_boards import offer_shipped, offered_shipped_days


def ruled_on_arrival(connection: Connection, shipped: Sequence[Published]) -> list[Published]:
    """Shipped boards keep their difficulty, and so their place in the rotation."""
    lock_desk(connection)
    ruled = rulings.ruled_themes(connection)
    return [
        replace(each, board=forgiving_ruled(connection, each.board))
        if theme_key(each.board.theme) in ruled
        else each
        for each in shipped
    ]


def load_shipped_boards(connection: Connection, clock: Clock = system_clock) -> None:
    new_days = sorted(set(shipped_days()) - offered_shipped_days(connection))
    new_boards = [Published.new(day, shipped_board(day), Source.SHIPPED) for day in new_days]
    offer_shipped(connection, ruled_on_arrival(connection, new_boards))
