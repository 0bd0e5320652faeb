"""The Make page: ordering boards from a theme, following the search, and choosing one."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Path, Query
from pydantic import BaseModel
from starlette.responses import Response

from crumble.days.numbering import FIRST_DAY
from crumble.days.rotation import ROTATION, due_difficulty
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.difficulty import read_difficulty
from crumble.formats.json_file import MAX_FILE_BYTES
from crumble.formats.word_lists import error_notes, split_words
from crumble.generator.theme import Theme
from crumble.making.orders import Order
from crumble.making.shipped_themes import known_themes
from crumble.making.suggestions import Offers
from crumble.making.typed_lists import notes_on, offers_for, theme_to_order
from crumble.plain_text import theme_key
from crumble.services.desk import board_orders, calendar
from crumble.services.desk.slow_work import in_worker
from crumble.sharing.routes.set_pages import set_page
from crumble.web.routes.desk.admin_request import Desk, open_to_makers

router = APIRouter(prefix="/admin")

Batch = Annotated[str, Path(pattern=board_orders.BATCH_PATTERN)]


class Typed(BaseModel):
    theme: str = ""
    words: str
    required: list[str] = []


@router.get("/make")
@open_to_makers
async def make_page(
    desk: Desk,
    shipped: str = "",
    day: str = "",
    again: Annotated[str | None, Query(pattern=board_orders.BATCH_PATTERN)] = None,
    job: int | None = None,
) -> Response:
    """It may start from a shipped theme, a day of the calendar, or a job that is to be tried again."""
    start: dict[str, object] = {"day": day} if day else {}
    if theme := (await _shipped_themes(desk)).get(theme_key(shipped)):
        start |= _as_typed(theme)
    for earlier in await board_orders.follow(desk.site, again, desk.owner) if again else []:
        if job in (None, earlier.id):
            order = Order.from_json(earlier.request)
            start = _as_typed(order.theme) | {"day": str(earlier.day or ""), "difficulty": order.difficulty}
            return await _form(desk, start, list(order.required))
    return await _form(desk, start, [])


@router.post("/make", max_body_size=MAX_FILE_BYTES)
@open_to_makers
async def make(desk: Desk) -> Response:
    required = await in_worker(split_words, " ".join(desk.texts("required")))
    try:
        day = None if desk.owner.is_maker else desk.day("day")
        difficulty = read_difficulty(desk.text("difficulty"))
        theme = await in_worker(
            theme_to_order, desk.text("theme"), desk.text("words"), desk.text("also_fits"), required
        )
        batch = await board_orders.order_choices(
            desk.site, desk.who, theme, required, difficulty, day, desk.form_id
        )
    except Refusal as refusal:
        return await _form(desk, {}, required, Refusal(*refusal.reasons, *error_notes(desk.text("words"))))
    return desk.go_to(f"/making/{batch}")


@router.post("/make/suggestions", max_body_size=MAX_FILE_BYTES)
@open_to_makers
async def suggest(desk: Desk, sent: Typed) -> Offers:
    return await in_worker(offers_for, sent.theme, sent.words, sent.required)


@router.get("/making/{batch}")
@open_to_makers
async def progress(desk: Desk, batch: Batch) -> Response:
    jobs = await board_orders.follow(desk.site, batch, desk.owner)
    if jobs[0].is_set:
        return await set_page(desk, jobs[0])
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


def _as_typed(theme: Theme) -> dict[str, object]:
    return {
        "theme": theme.title,
        "words": ", ".join(theme.words),
        "also_fits": ", ".join(sorted(theme.also_fits)),
    }


async def _shipped_themes(desk: Desk) -> dict[str, Theme]:
    """A maker is offered none, since they hold the answers of days to come."""
    return {} if desk.owner.is_maker else await asyncio.to_thread(known_themes)


async def _usual_choices(desk: Desk) -> dict[str, object]:
    if desk.owner.is_maker:
        return {"difficulty": Difficulty.GENTLE}
    day = await calendar.next_open_day(desk.site)
    return {"day": day, "difficulty": due_difficulty(day)}


async def _form(
    desk: Desk, start: dict[str, object], required: list[str], refusal: Refusal | None = None
) -> Response:
    return await desk.page(
        "make",
        refusal,
        start=await _usual_choices(desk) | start,
        chosen="difficulty" in start or refusal is not None,
        required=required,
        shipped=sorted(theme.title for theme in (await _shipped_themes(desk)).values()),
        rotation={"first": str(FIRST_DAY), "order": ROTATION},
    )
