"""From a pasted list to a set of boards: the list, its sheet, and the boards, which go on to be shared."""

from dataclasses import replace
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query
from starlette.responses import Response

from crumble.errors import Refusal
from crumble.formats.sheets import Corrections
from crumble.formats.uploads import MAX_UPLOAD_BYTES
from crumble.making.orders import Order
from crumble.making.set_plans import UNTITLED
from crumble.making.typed_lists import Typed, as_text, from_file, plan_for
from crumble.services.desk import board_orders, made_drafts
from crumble.services.desk.slow_work import in_worker
from crumble.sharing.services import sets
from crumble.web.routes.desk.admin_request import MAX_ID, Desk, open_to_makers
from crumble.web.routes.desk.board_orders import Batch
from crumble.web.routes.desk.carried_files import carried_files
from crumble.web.routes.desk.forms import numbers_in
from crumble.web.routes.desk.sheet_forms import corrections_in, sheet_forms, was_seen

router = APIRouter(prefix="/admin/sets", max_body_size=MAX_UPLOAD_BYTES)


@router.get("/new")
@open_to_makers
async def list_page(
    desk: Desk,
    again: Annotated[str | None, Query(pattern=board_orders.BATCH_PATTERN)] = None,
    draft: Annotated[int | None, Query(ge=1, le=MAX_ID)] = None,
) -> Response:
    """The form for a list. It may start from that of a set which is to be made again."""
    start, order = {}, None
    if again:
        job, *_ = await board_orders.follow(desk.site, again, desk.owner)
        order, remaining = Order.from_json(job.request), await sets.remaining_drafts(desk.site, job)
        draft = remaining[0].id if remaining else job.draft_id
    elif draft:
        old, order = await made_drafts.to_remake(desk.site, draft, desk.owner)
        if not order.whole_list:
            order = replace(order, answers=tuple(old.board.answers.values()), no_decoys=not old.board.decoys)
    if order:
        start = {
            "theme": order.theme.title,
            "words": as_text(order.answers),
            "decoys": "on" * (not order.no_decoys),
            "replaces": str(draft or ""),
        }
    return await desk.page("set_list", start=start, untitled=UNTITLED)


@router.post("/new")
@open_to_makers
async def show_sheet(desk: Desk) -> Response:
    return await _plan(desk, _typed(desk), make=False)


@router.post("/from-upload", max_body_size=4 * MAX_UPLOAD_BYTES)
@open_to_makers
async def from_upload(desk: Desk) -> Response:
    """Plan a set from the file, or the one list in it, that a dry run's button names."""
    key, *place = numbers_in(desk.text("link").split("-")) or [0]
    try:
        if not (files := carried_files(desk)[key:]):
            raise Refusal("The page did not send its file back. Upload it again.")
        title, words = await in_worker(from_file, files[0], place[0] if place else None)
    except Refusal as refusal:
        return await desk.page("set_list", refusal, start={}, untitled=UNTITLED)
    return await _plan(desk, Typed(title, words, Corrections()), make=False)


@router.post("")
@open_to_makers
async def make_set(desk: Desk) -> Response:
    """Order a set. If the list has changed since its sheet was shown, the new sheet is shown first."""
    return await _plan(desk, _typed(desk), make=was_seen(desk.fields, 0, desk.text("words")))


@router.get("/{batch}")
@open_to_makers
async def set_page(desk: Desk, batch: Batch) -> Response:
    job, *_ = await board_orders.follow(desk.site, batch, desk.owner)
    if not job.is_set:
        return desk.go_to(f"/making/{batch}")
    drafts = await sets.remaining_drafts(desk.site, job)
    order = Order.from_json(job.request)
    choices = {"draft": [draft.id for draft in drafts], "no_decoys": ["on"] if order.no_decoys else []}
    return await desk.page(
        "set",
        batch=batch,
        job=job,
        order=order,
        drafts=drafts,
        left_out=[entry.written for entry in order.answers if entry.fault],
        sharing=urlencode(choices | {"title": [order.theme.title]}, doseq=True),
    )


def _typed(desk: Desk) -> Typed:
    return Typed(desk.text("theme"), desk.text("words"), corrections_in(desk.fields, 0, desk.text("words")))


async def _plan(desk: Desk, typed: Typed, *, make: bool) -> Response:
    try:
        sheet, plan = await in_worker(plan_for, typed)
    except Refusal as unread:
        return await desk.page("set_list", unread, start={}, untitled=UNTITLED)
    refusal = plan if isinstance(plan, Refusal) else None
    if make and not isinstance(plan, Refusal):
        try:
            no_decoys, old = not desk.text("decoys"), next(iter(desk.numbers("replaces")), None)
            batch = await sets.order_set(desk.site, desk.who, plan, no_decoys, desk.form_id, old)
            return desk.go_to(f"/sets/{batch}")
        except Refusal as no_room:
            refusal = no_room
    [form] = sheet_forms([(sheet, typed.words, typed.said)])
    shown = None if isinstance(plan, Refusal) else plan
    return await desk.page("set_plan", refusal, plan=shown, sheet_form=form, listed=typed, untitled=UNTITLED)
