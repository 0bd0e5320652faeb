"""Counting players from their games, and keeping the latest count."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Integer, Subquery, cast, exists, func, select

from crumble.audience.figures import WEEK, AudienceCount, Totals
from crumble.audience.schema import audience_counts
from crumble.storage.boards import BY_LINK
from crumble.storage.schema.base import upsert
from crumble.storage.schema.play import boards, games

# Which games count towards the figures. This is the only place that decides it.
COUNTED_GAMES: ColumnElement[bool] = games.c.board_id.not_in(select(boards.c.id).where(BY_LINK))

_THE_ROW = 1


class Step(NamedTuple):
    totals: dict[date, Totals]
    last_player: int | None
    """Where the next step carries on, or None when nobody is left."""


def latest_game_id(connection: Connection) -> int:
    """There are never more games than this, and it is found without counting them."""
    return connection.scalar(select(func.max(games.c.id))) or 0


def count_step(connection: Connection, after_player: int, about_games: int) -> Step:
    """Count the next players in order of id. All of a player's games are in one step."""
    whose = games.c.player_id > after_player
    players = select(games.c.player_id).where(whose).order_by(games.c.player_id)
    last_player = connection.scalar(players.offset(about_games).limit(1))
    if last_player is not None:
        whose &= games.c.player_id <= last_player

    visits = _visits(connection.dialect.name, whose).c
    next_board = select(boards.c.id).where(boards.c.day > visits.day).order_by(boards.c.day).limit(1)
    began_next_board = exists().where(
        games.c.player_id == visits.player,
        games.c.board_id == next_board.correlate_except(boards).scalar_subquery(),
    )
    query = select(
        visits.day,
        func.count(),
        func.count().filter(visits.number == 1),
        func.count().filter(visits.finished),
        func.count().filter(visits.days_to_next == 1),
        func.count().filter(visits.days_to_next <= WEEK),
        func.count().filter(began_next_board),
    ).group_by(visits.day)
    return Step({day: Totals(*counts) for day, *counts in connection.execute(query)}, last_player)


def _visits(dialect: str, whose: ColumnElement[bool]) -> Subquery:
    """A row for each day on which a player began a game. Each player's rows are numbered from 1."""
    player, day = games.c.player_id, games.c.begun_on
    # SQLite stores dates as text, which cannot be subtracted.
    day_number = func.julianday(day) if dialect == "sqlite" else day
    days_to_next = func.lead(day_number).over(partition_by=player, order_by=day) - day_number
    return (
        select(
            player.label("player"),
            day.label("day"),
            func.row_number().over(partition_by=player, order_by=day).label("number"),
            (func.count(games.c.finished_at) > 0).label("finished"),
            cast(days_to_next, Integer).label("days_to_next"),
        )
        .where(whose, COUNTED_GAMES)
        .group_by(player, day)
        .subquery()
    )


def is_due(connection: Connection, now: datetime, every: timedelta) -> bool:
    return connection.scalar(select(audience_counts.c.id).where(_claimed_lately(now, every))) is None


def claim(connection: Connection, now: datetime, every: timedelta) -> bool:
    """Take on the next count. Of several servers that try at once, only one is told True."""
    adding = upsert(connection.dialect.name, audience_counts).values(id=_THE_ROW, claimed_at=now)
    claiming = adding.on_conflict_do_update(
        index_elements=["id"], set_={"claimed_at": now}, where=~_claimed_lately(now, every)
    )
    return connection.scalar(claiming.returning(audience_counts.c.id)) is not None


def _claimed_lately(now: datetime, every: timedelta) -> ColumnElement[bool]:
    # A claim far in the future was made by a wrong clock, and must not hold up every count until then.
    return audience_counts.c.claimed_at.between(now - every, now + every)


def store(connection: Connection, count: AudienceCount) -> None:
    figures = {"counted_at": count.at, "days": {str(day): totals for day, totals in count.totals.items()}}
    adding = upsert(connection.dialect.name, audience_counts).values(
        id=_THE_ROW, claimed_at=count.at, **figures
    )
    connection.execute(adding.on_conflict_do_update(index_elements=["id"], set_=figures))


def stored(connection: Connection) -> AudienceCount | None:
    row = connection.execute(select(audience_counts).where(audience_counts.c.counted_at.is_not(None))).first()
    if row is None:
        return None
    totals = {date.fromisoformat(day): Totals(*counts) for day, counts in row.days.items()}
    return AudienceCount(row.counted_at, totals)
