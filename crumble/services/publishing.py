"""Putting an admin's boards on the calendar."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.archive.board_file import BoardFile
from crumble.archive.calendar import FIRST_DAY, due_difficulty, last_live_day
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.services.site import Site
from crumble.storage import boards
from crumble.storage.boards import Published, Source


class Placement(NamedTuple):
    name: str
    published: Published
    displaced: Published | None


async def publish(site: Site, files: Sequence[tuple[str, BoardFile]], *, replace: bool) -> list[Placement]:
    """Publish every (name, board), or none. Without `replace`, a dated board may not take over a day."""
    first_open_day = max(FIRST_DAY, last_live_day(site.clock()) + timedelta(days=1))

    def place_all(connection: Connection) -> list[Placement]:
        placed: dict[date, Placement] = {}
        reasons = []
        # Dated boards go first, so that an undated one never takes a day that another asked for.
        for name, file in sorted(files, key=lambda named: named[1].day is None):
            day = file.day or _next_free_day(connection, first_open_day, file.board.difficulty)
            displaced = boards.on_day(connection, day)
            if day in placed:
                reasons.append(f"{name}: {placed[day].name} is dated {day} too.")
            elif displaced and file.day and not replace:
                reasons.append(
                    f"{name}: {day} already has “{displaced.board.theme}”. Use --replace to take it over."
                )
            elif displaced and not boards.remove_if_unplayed(connection, displaced.id):
                reasons.append(f"{name}: {day} has been played, so its board cannot be replaced.")
            else:
                published = Published.new(day, file.board, Source.ADMIN, reviewed=file.reviewed)
                boards.add(connection, published)
                placed[day] = Placement(name, published, displaced)
        if reasons:
            raise Refusal(*reasons, "Nothing was published.")
        return list(placed.values())

    return await site.database.write(place_all)


def _next_free_day(connection: Connection, first: date, difficulty: Difficulty) -> date:
    sources = boards.sources_by_day(connection, first)
    days = (first + timedelta(days=offset) for offset in count())
    return next(
        day for day in days if due_difficulty(day) is difficulty and sources.get(day) is not Source.ADMIN
    )
