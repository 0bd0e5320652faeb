"""Boards that the owner's choices keep off the calendar, until those change again."""

from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, delete, insert, select

from crumble.engine.board import Difficulty
from crumble.formats.board_values import board_from_values, board_to_values
from crumble.formats.owner_choices import OwnerChoices
from crumble.storage.boards import Published, Source
from crumble.storage.schema.calendar import hidden_boards


def is_left_out(published: Published, choices: OwnerChoices) -> bool:
    is_unwanted = published.source is Source.SHIPPED and not choices.shipped_boards
    return is_unwanted or published.day < choices.first_day


def find(connection: Connection) -> list[Published]:
    return [
        Published(
            row.id,
            row.day,
            board_from_values(row.board),
            Difficulty(row.difficulty),
            Source(row.source),
            row.reviewed,
        )
        for row in connection.execute(select(hidden_boards).order_by(hidden_boards.c.day))
    ]


def store(connection: Connection, hidden: list[Published]) -> None:
    """Each takes the place of any that has the same day and source."""
    remove(connection, hidden)
    rows = [
        {
            "day": each.day,
            "source": each.source.value,
            "id": each.id,
            "difficulty": each.difficulty.value,
            "reviewed": each.reviewed,
            "board": board_to_values(each.board),
        }
        for each in hidden
    ]
    if rows:
        connection.execute(insert(hidden_boards), rows)


def remove(connection: Connection, hidden: Iterable[Published]) -> None:
    its = (hidden_boards.c.day == bindparam("day"), hidden_boards.c.source == bindparam("source"))
    if keys := [{"day": each.day, "source": each.source.value} for each in hidden]:
        connection.execute(delete(hidden_boards).where(*its), keys)
