"""The Make page: ordering boards from a theme, following the search, and choosing one."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Path, Query
from pydantic import BaseModel
from starlette.responses import Response

from crumble.days.numbering import FIRST_DAY
from crumble.days.rotation import ROTATION, due_difficulty
from crumble.engine.answers import Answer
from crumble.engine.board import Difficulty
from crumble.errors import NotFound, Refusal
from crumble.formats.difficulty import read_difficulty
from crumble.formats.json_file import MAX_FILE_BYTES
from crumble.generator.theme import Theme
from crumble.making.orders import Order
from crumble.making.shipped_themes import plain_theme, plain_titles
from crumble.making.typed_lists import Advice, Typed, advice_on, as_text, notes_on, order_for
from crumble.services.desk import board_orders, calendar, drafts, made_drafts
from crumble.services.desk.slow_work import in_worker
from crumble.web.routes.desk.admin_request import MAX_ID, Desk, open_to_makers
from crumble.web.routes.desk.forms import numbers_in
from crumble.web.routes.desk.sheet_forms import SheetForm, corrections_in, sheet_forms, was_seen

router = APIRouter(prefix="/admin")

SHEET_SHARE = 0.1
"""Make's form is small, and is sent as it is typed."""

Batch = Annotated[str, Path(pattern=board_orders.BATCH_PATTERN)]


class Unfinished(BaseModel):
    theme: str = ""
    words: str
    required: list[str] = []
    sheet: dict[str, str] = {}
    """The fields of its sheet, if that is shown."""


@router.get("/make")
@open_to_makers
async def make_page(
    desk: Desk,
    shipped: str = "",
    day: str = "",
    again: Annotated[str | None, Query(pattern=board_orders.BATCH_PATTERN)] = None,
    job: int | None = None,
    own: str = "",
    draft: Annotated[int | None, Query(ge=1, le=MAX_ID)] = None,
) -> Response:
    """The form. It may start from a theme, a day, a draft or a job that is to be tried again."""
    start: dict[str, object] = {"day": day} if day else {}
    order = await made_drafts.past_list(desk.site, own, desk.owner) if own else None
    if shipped and await _shipped_titles(desk) and (theme := await in_worker(plain_theme, shipped)):
        start |= _as_typed(theme, ())
    if order:
        return await _form(desk, start | _as_typed(order.theme, order.answers), [])
    if draft:
        old, order = await made_drafts.to_remake(desk.site, draft, desk.owner)
        if order.whole_list or not old.suits_a_day:
            return desk.go_to(f"/sets/new?draft={draft}")
        start = {"day": str(old.day or ""), "draft": draft}
    for earlier in await board_orders.follow(desk.site, again, desk.owner) if again else []:
        if job in (None, earlier.id):
            order = Order.from_json(earlier.request)
            start = {"day": str(earlier.day or ""), "draft": earlier.draft_id}
            break
    if order is None:
        return await _form(desk, start, [])
    start |= _as_typed(order.theme, order.answers) | {"difficulty": order.difficulty}
    return await _form(desk, start, list(order.required))


@router.post("/make", max_body_size=MAX_FILE_BYTES)
@open_to_makers
async def make(desk: Desk) -> Response:
    """Order boards.

    Plain words have been on show as ticks. A list with more to it is first shown as its sheet.
    """
    words, required, form = desk.text("words"), desk.texts("required"), None
    try:
        said = corrections_in(desk.fields, 0, words)
        typed = Typed(desk.text("theme"), words, said, desk.text("also_fits"), required, desk.texts("struck"))
        sheet, order = await in_worker(order_for, typed, read_difficulty(desk.text("difficulty")))
        [form] = sheet_forms([(sheet, words, said)], share=SHEET_SHARE)
        if isinstance(order, Refusal):
            raise order
        day = None if desk.owner.is_maker else desk.day("day")
        if sheet and not was_seen(desk.fields, 0, words):
            return await _form(desk, {"difficulty": order.difficulty}, required, form=form)
        draft_id = next(iter(desk.numbers("draft")), None)
        batch = await board_orders.order_choices(desk.site, desk.who, order, day, desk.form_id, draft_id)
    except Refusal as refusal:
        return await _form(desk, {}, required, refusal, form)
    return desk.go_to(f"/making/{batch}")


@router.post("/make/suggestions", max_body_size=MAX_FILE_BYTES)
@open_to_makers
async def suggest(desk: Desk, sent: Unfinished) -> Advice:
    said = corrections_in(sent.sheet, 0, sent.words)
    return await in_worker(advice_on, Typed(sent.theme, sent.words, said, required=sent.required))


@router.get("/making/{batch}")
@open_to_makers
async def progress(desk: Desk, batch: Batch) -> Response:
    jobs = await board_orders.follow(desk.site, batch, desk.owner)
    if jobs[0].is_set:
        return desk.go_to(f"/sets/{batch}")
    if jobs[0].wanted == 1:
        return await desk.page("making_drafts", batch=batch, jobs=jobs)
    order = Order.from_json(jobs[0].request)
    notes = await in_worker(notes_on, order.theme)
    return await desk.page("making_choices", batch=batch, job=jobs[0], order=order, notes=notes)


@router.post("/making/{batch}/cancel")
@open_to_makers
async def cancel(desk: Desk, batch: Batch) -> Response:
    await board_orders.cancel(desk.site, desk.who, batch)
    return desk.go_to(f"/making/{batch}")


@router.post("/making/{batch}/choose/{index}")
@open_to_makers
async def choose(desk: Desk, batch: Batch, index: int) -> Response:
    return desk.go_to(f"/drafts/{await board_orders.choose(desk.site, desk.who, batch, index)}")


def _as_typed(theme: Theme, clued: Sequence[Answer]) -> dict[str, object]:
    clues = {answer.written: answer for answer in clued}
    words = [clues.get(word) or Answer(word) for word in theme.words]
    return {
        "theme": theme.title,
        "words": as_text(words) if clues else ", ".join(theme.words),
        "also_fits": ", ".join(sorted(theme.also_fits)),
    }


async def _shipped_titles(desk: Desk) -> list[str]:
    """The shipped themes to offer. A maker gets none, since they hold the answers of days to come."""
    return [] if desk.owner.is_maker else sorted(await asyncio.to_thread(plain_titles))


async def _usual_choices(desk: Desk) -> dict[str, object]:
    if desk.owner.is_maker:
        return {"difficulty": Difficulty.GENTLE}
    day = await calendar.next_open_day(desk.site)
    return {"day": day, "difficulty": due_difficulty(day)}


async def _form(
    desk: Desk,
    start: dict[str, object],
    required: list[str],
    refusal: Refusal | None = None,
    form: SheetForm | None = None,
) -> Response:
    remade = None
    for draft_id in numbers_in([str(start.get("draft") or desk.text("draft"))]):
        with suppress(NotFound):  # what was typed is still wanted, as a new draft
            remade = await drafts.open_draft(desk.site, draft_id, desk.owner)
    return await desk.page(
        "make",
        refusal,
        remade=remade,
        struck=desk.texts("struck"),
        own=await made_drafts.past_titles(desk.site, desk.owner),
        start=await _usual_choices(desk) | start,
        chosen="difficulty" in start or refusal is not None,
        required=required,
        sheet_form=form,
        shipped=await _shipped_titles(desk),
        rotation={"first": str(FIRST_DAY), "order": ROTATION},
    )
