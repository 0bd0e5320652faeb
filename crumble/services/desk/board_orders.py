"""Ordering boards from a theme, following the work, and choosing among the results."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.errors import NotFound, Refusal
from crumble.making.orders import Order
from crumble.owners import Actor, Owner
from crumble.plain_text import theme_key
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.job_runner import start_waiting_jobs
from crumble.services.desk.made_drafts import is_of_theme, keep_made, unconfirmed_rulings
from crumble.services.desk.maker_limits import check_room_for_drafts, check_room_for_jobs
from crumble.services.desk.past_rulings import fitting
from crumble.services.site import Site
from crumble.storage.desk import drafts, jobs, past_lists, rulings
from crumble.storage.desk.drafts import Draft
from crumble.storage.desk.jobs import Job, NewJob

BATCH_PATTERN = r"^[0-9a-f]{16}$"
CHOICES = 4
MAX_WAITING = 1000


class Asked(NamedTuple):
    order: Order
    day: date | None
    boards: int
    draft_id: int | None
    """That of a draft whose place the board is to take."""


async def order_choices(
    site: Site, who: Actor, wanted: Order, day: date | None, form_id: str, draft_id: int | None
) -> str:
    """Start making several boards to choose from, and return the batch. The choice may replace a draft."""

    def order(change: Change) -> str:
        batch = new_batch(change, 1, form_id)
        add_jobs(change, batch, [Asked(wanted, day, CHOICES, draft_id)])
        change.log(f"Asked for {wanted.difficulty} boards of “{wanted.theme.title}”.")
        return batch

    return await start_batch(site, who, order, form_id)


async def start_batch(site: Site, who: Actor, order: Callable[[Change], str], form_id: str) -> str:
    """Add a form's jobs by calling `order`, and start them. Returns their batch.

    A form that is sent again gets its first batch.
    """

    def order_once(change: Change) -> str:
        return form_id if jobs.of_batch(change.db, form_id, change.owner) else order(change)

    batch = await make_change(site, who, order_once)
    await start_waiting_jobs(site)
    return batch


async def follow(site: Site, batch: str, owner: Owner) -> list[Job]:
    """A batch's jobs. Asking also notices a server that has died, and takes up the work that it left."""
    found = await site.database.read(lambda db: existing_batch(db, batch, owner))
    if all(job.is_over for job in found):
        return found
    await start_waiting_jobs(site)
    return await site.database.read(lambda db: existing_batch(db, batch, owner))


def existing_batch(connection: Connection, batch: str, owner: Owner) -> list[Job]:
    """A batch's jobs. Somebody else's batch gets the same answer as one that does not exist."""
    if found := jobs.of_batch(connection, batch, owner):
        return found
    raise NotFound("Those boards are no longer kept. Make some more.")


async def batches_under_way(site: Site, owner: Owner) -> dict[str, int]:
    unfinished = partial(jobs.unfinished_batches, owner=owner)
    if await site.database.read(unfinished):
        await start_waiting_jobs(site)
    return await site.database.read(unfinished)


async def cancel(site: Site, who: Actor, batch: str) -> None:
    """Stop a batch. Boards already made are kept."""

    def stop(change: Change) -> None:
        if unfinished := [job for job in existing_batch(change.db, batch, change.owner) if not job.is_over]:
            jobs.cancel(change.db, unfinished)
            change.log("Stopped making boards.")

    await make_change(site, who, stop)


async def choose(site: Site, who: Actor, batch: str, index: int) -> int:
    """Keep one of the boards as a draft, and stop making more. Returns the draft's id."""

    def keep(change: Change) -> int:
        job = next((job for job in existing_batch(change.db, batch, change.owner) if job.wanted > 1), None)
        if job is None or job.is_set or index not in range(len(job.boards)):
            raise NotFound("That board is no longer kept. Make some more.")
        jobs.cancel(change.db, [job])
        check_room_for_drafts(change, 0 if job.draft_id else 1)
        change.log(f"{'Remade the' if job.draft_id else 'Made a'} draft of “{job.boards[index].theme}”.")
        draft = Draft(job.boards[index], job.day, False, f"Made by {who.name}", owner=job.owner)
        return keep_made(change, job, draft)

    return await make_change(site, who, keep)


def new_seed() -> int:
    return secrets.randbelow(2**32)


def new_batch(change: Change, size: int, form_id: str) -> str:
    jobs.forget_finished(change.db, change.now - jobs.KEPT_FOR)
    past_lists.forget_oldest(change.db, change.owner)
    check_room_for_jobs(change, size)
    if sum(jobs.unfinished_batches(change.db, change.owner).values()) + size > MAX_WAITING:
        raise Refusal(f"At most {MAX_WAITING:,} themes can wait to be made. Let some finish, or stop them.")
    return form_id or secrets.token_hex(8)


def add_jobs(change: Change, batch: str, asked: Sequence[Asked]) -> None:
    """Queue the searches. A whole spreadsheet takes a few statements, as moves may be waiting behind it."""
    past_lists.remember(change.db, [each.order for each in asked if not each.order.whole_list], change.owner)
    ruled = rulings.of_themes(change.db, {theme_key(each.order.theme.title) for each in asked}, change.owner)
    new = [_job(change, each, ruled[theme_key(each.order.theme.title)]) for each in asked]
    jobs.add(change.db, batch, new, change.now, change.owner)


def _job(change: Change, asked: Asked, ruled: dict[str, bool]) -> NewJob:
    """The search must know the rulings, since they change the count of decoys and so the difficulty."""
    theme = asked.order.theme
    old = drafts.by_id(change.db, asked.draft_id, change.owner) if asked.draft_id else None
    if old and is_of_theme(old, theme):
        ruled = ruled | unconfirmed_rulings(old)
    fits = fitting(ruled)
    order = replace(
        asked.order,
        theme=replace(theme, also_fits=theme.also_fits | fits.difference(theme.words)),
        seeds=tuple(new_seed() for _ in range(asked.boards)),
        ruled_decoys=frozenset(ruled.keys() - fits),
    )
    return NewJob(order.to_json(), asked.day, asked.boards, old.id if old else None)
