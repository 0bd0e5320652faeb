"""Which shipped boards this database has been offered, and which corrections to them it has had."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from sqlalchemy import Connection, bindparam, insert, select, update

from crumble.storage import owner_choices
from crumble.storage.boards import BY_LINK, add_where_free, find_dated
from crumble.storage.schema.appeals import appeals
from crumble.storage.schema.play import boards, games
from crumble.storage.schema.shipped import shipped_days
from crumble.storage.stored_boards import Published, Source, Standing


def offered_shipped_days(connection: Connection) -> set[date]:
    return set(connection.scalars(select(shipped_days.c.day)))


def add_shipped(connection: Connection, new_boards: list[Published]) -> None:
    """Each goes on its day if that is free, or is hidden if the owner's choices leave it out."""
    choices = owner_choices.read(connection)
    add_where_free(
        connection,
        [
            replace(each, standing=Standing.HIDDEN) if each.is_left_out_by(choices) else each
            for each in new_boards
        ],
    )


def offer_shipped(connection: Connection, new_boards: list[Published]) -> None:
    if new_boards:
        add_shipped(connection, new_boards)
        connection.execute(insert(shipped_days), [{"day": published.day} for published in new_boards])


def shipped_for(connection: Connection, day: date) -> Published | None:
    """A day's shipped board, if it is on the calendar or only hidden."""
    has_the_day = (boards.c.day == day) | ((boards.c.former_day == day) & boards.c.hidden)
    return next(iter(find_dated(connection, has_the_day, boards.c.source == Source.SHIPPED.value)), None)


def corrections_applied(connection: Connection) -> Counter[date]:
    return Counter({row.day: row.corrections for row in connection.execute(select(shipped_days))})


def count_corrections_applied(connection: Connection, more_by_day: Mapping[date, int]) -> None:
    connection.execute(
        update(shipped_days)
        .where(shipped_days.c.day == bindparam("its_day"))
        .values(corrections=shipped_days.c.corrections + bindparam("more")),
        [{"its_day": day, "more": more} for day, more in more_by_day.items()],
    )


def decoys_kept_on_appeal(connection: Connection) -> defaultdict[str, set[str]]:
    """By board id, the words for which an admin has turned down an appeal.

    A link's boards are left out, as a maker's ruling on a copy of a shipped grid must not reach the calendar.
    """
    answered = select(games.c.board_id, appeals.c.word).join_from(appeals, games).where(appeals.c.answered)
    query = answered.join(boards).where(~BY_LINK)
    kept = defaultdict(set)
    for board_id, word in connection.execute(query.distinct()):
        kept[board_id].add(word)
    return kept
