"""Orders for boards, kept here so that any server can show or cancel one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, select, update

from crumble.engine.board import Board
from crumble.formats.board_values import board_from_values
from crumble.owners import Owner
from crumble.storage.schema.desk import jobs


class State(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"
    DISCARDED = "discarded"
    """It was done, but its draft has since been deleted, or replaced by that of a mended row."""


KEPT_FOR = timedelta(days=7)
UNFINISHED = jobs.c.state.in_([State.WAITING.value, State.RUNNING.value])
_WAITING = jobs.c.state == State.WAITING.value
_RUNNING = jobs.c.state == State.RUNNING.value


@dataclass(frozen=True)
class Job:
    id: int
    batch: str
    state: State
    request: dict[str, Any]
    day: date | None
    wanted: int
    boards: list[Board]
    reasons: list[str]
    draft_id: int | None
    """The draft that it made, or whose place its board is to take."""
    owner: Owner
    set_drafts: Sequence[int]
    """The drafts that a set's boards became, in playing order. Some may have gone since."""

    @property
    def is_set(self) -> bool:
        """Whether it is for a whole list. An older job says so by having `groups`."""
        return bool(self.request.get("whole_list") or self.request.get("groups"))

    @property
    def is_over(self) -> bool:
        return self.state not in (State.WAITING, State.RUNNING)


class NewJob(NamedTuple):
    request: dict[str, Any]
    day: date | None
    wanted: int
    draft_id: int | None


def find(connection: Connection, *conditions: ColumnElement[bool]) -> list[Job]:
    query = select(*(jobs.c[each.name] for each in fields(Job))).where(*conditions).order_by(jobs.c.id)
    return [_job(**row._mapping) for row in connection.execute(query)]


def _job(state: str, boards: list[dict[str, Any]], owner: str | None, **others: Any) -> Job:
    return Job(state=State(state), boards=list(map(board_from_values, boards)), owner=Owner(owner), **others)


def of_batch(connection: Connection, batch: str, owner: Owner) -> list[Job]:
    return find(connection, jobs.c.batch == batch, jobs.c.owner == owner.maker_key)


def rows_sent(connection: Connection, owner: Owner, since: datetime) -> list[Job]:
    """The jobs of spreadsheets' rows that are under way, have a draft, or had one lately that is now out."""
    is_done = (jobs.c.state == State.DONE.value) & (jobs.c.draft_id.is_not(None) | (jobs.c.heard_at >= since))
    found = find(connection, jobs.c.owner == owner.maker_key, jobs.c.wanted == 1, UNFINISHED | is_done)
    return [job for job in found if not job.is_set]


def count(connection: Connection, owner: Owner, since: datetime) -> int:
    query = select(func.count()).where(jobs.c.owner == owner.maker_key, jobs.c.heard_at >= since)
    return connection.execute(query).scalar_one()


def any_unfinished(connection: Connection) -> bool:
    """Whether anybody has a job waiting or running."""
    return bool(connection.scalar(select(exists().where(UNFINISHED))))


def unfinished_batches(connection: Connection, owner: Owner) -> dict[str, int]:
    """How many themes are left in each of an owner's batches."""
    query = (
        select(jobs.c.batch, func.count())
        .where(UNFINISHED, jobs.c.owner == owner.maker_key)
        .group_by(jobs.c.batch)
    )
    return {row[0]: row[1] for row in connection.execute(query)}


def add(connection: Connection, batch: str, new: Iterable[NewJob], now: datetime, owner: Owner) -> None:
    shared = {"batch": batch, "heard_at": now, "owner": owner.maker_key, "state": State.WAITING.value}
    if rows := [job._asdict() | shared | {"boards": [], "reasons": []} for job in new]:
        connection.execute(insert(jobs), rows)


def claim(connection: Connection, limit: int, now: datetime) -> Job | None:
    """Start the next job, unless `limit` are running.

    Owners take turns. Among one owner's jobs, boards to choose from go before a spreadsheet.
    """
    running = Counter(map(Owner, connection.scalars(select(jobs.c.owner).where(_RUNNING))))
    if running.total() >= limit or not (owners := _owners_in_turn(connection, running)):
        return None
    waiting = select(jobs.c.id).where(_WAITING, jobs.c.owner == owners[0].maker_key)
    job_id = connection.scalar(waiting.order_by(jobs.c.wanted.desc(), jobs.c.id).limit(1))
    connection.execute(
        update(jobs).where(jobs.c.id == job_id).values(state=State.RUNNING.value, heard_at=now)
    )
    return find(connection, jobs.c.id == job_id)[0]


def _owners_in_turn(connection: Connection, running: Counter[Owner]) -> list[Owner]:
    """Those with a job to start: first whoever has fewest running, then whoever was served longest ago.

    A maker runs one job at a time, which leaves room for somebody else to start at once.
    """
    last_served = func.max(jobs.c.heard_at).filter(~_WAITING)
    first_waiting = func.min(jobs.c.id).filter(_WAITING)
    query = select(jobs.c.owner).group_by(jobs.c.owner).having(first_waiting.is_not(None))
    waiting = map(Owner, connection.scalars(query.order_by(last_served.nulls_first(), first_waiting)))
    ready = [owner for owner in waiting if not owner.is_maker or not running[owner]]
    return sorted(ready, key=lambda owner: running[owner])


def report(connection: Connection, job_id: int, now: datetime, **changes: object) -> bool:
    """Record a sign of life. False, with nothing changed, if the job is done or cancelled.

    A job that was given up for its silence, as during an outage, has turned out to be running after all.
    """
    unsettled = jobs.c.state.in_([State.RUNNING.value, State.FAILED.value])
    values = {"state": State.RUNNING.value, "reasons": [], "heard_at": now, **changes}
    return connection.execute(update(jobs).where(jobs.c.id == job_id, unsettled).values(values)).rowcount == 1


def cancel(connection: Connection, given_up: Iterable[Job]) -> None:
    among = jobs.c.id.in_([job.id for job in given_up])
    connection.execute(update(jobs).where(among, UNFINISHED).values(state=State.CANCELLED.value))


def discard(connection: Connection, draft_id: int) -> None:
    """The row of a spreadsheet that a draft was made from no longer counts as sent."""
    its_row = update(jobs).filter_by(draft_id=draft_id, wanted=1, state=State.DONE.value)
    connection.execute(its_row.values(state=State.DISCARDED.value, draft_id=None))


def fail_silent(connection: Connection, since: datetime, reason: str) -> None:
    silent = update(jobs).where(_RUNNING, jobs.c.heard_at < since)
    connection.execute(silent.values(state=State.FAILED.value, reasons=[reason]))


def forget_finished(connection: Connection, before: datetime) -> None:
    """A spreadsheet's row is kept for as long as its draft, so that it can be known when it comes again."""
    is_spent = jobs.c.draft_id.is_(None) | (jobs.c.wanted > 1) | (jobs.c.state != State.DONE.value)
    connection.execute(delete(jobs).where(~UNFINISHED, jobs.c.heard_at < before, is_spent))
