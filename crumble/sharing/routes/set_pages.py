"""From a pasted list to a set of boards: the list, its plan, and the boards, which go on to be shared."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query
from starlette.responses import Response

from crumble.errors import Refusal
from crumble.formats.class_lists import ClassList
from crumble.formats.json_file import MAX_FILE_BYTES
from crumble.making.orders import Order
from crumble.making.set_plans import MOST_BOARDS_IN_A_SET, Plan
from crumble.making.typed_lists import UNTITLED, plan_for
from crumble.services.desk import board_orders
from crumble.services.desk.slow_work import in_worker
from crumble.sharing.services import sets
from crumble.storage.desk.jobs import Job
from crumble.web.routes.desk.admin_request import Desk, open_to_makers

router = APIRouter(prefix="/admin/sets", max_body_size=MAX_FILE_BYTES)


@router.get("/new")
@open_to_makers
async def list_page(
    desk: Desk, again: Annotated[str | None, Query(pattern=board_orders.BATCH_PATTERN)] = None
) -> Response:
    """It may start from the list of a set that is to be made again."""
    if again is None:
        return await _list_form(desk)
    job, *_ = await board_orders.follow(desk.site, again, desk.owner)
    order = Order.from_json(job.request)
    words = "\n".join(order.theme.words).lower()
    return await _list_form(
        desk, theme=order.theme.title, words=words, decoys="" if order.no_decoys else "on"
    )


@router.post("/new")
@open_to_makers
async def show_plan(desk: Desk) -> Response:
    """Nothing is stored: the plan's form carries the list."""
    try:
        listed, plan = await _read_plan(desk)
    except Refusal as refusal:
        return await _list_form(desk, refusal)
    return await _plan_form(desk, listed, plan)


@router.post("")
@open_to_makers
async def make_set(desk: Desk) -> Response:
    try:
        listed, plan = await _read_plan(desk)
    except Refusal as refusal:
        return await _list_form(desk, refusal)
    fillers = [desk.text(f"filler-{number}") for number in range(len(plan.fillers))]
    try:
        batch = await sets.order_set(
            desk.site, desk.who, plan, fillers, not desk.text("decoys"), desk.form_id
        )
    except Refusal as refusal:
        return await _plan_form(desk, listed, plan, refusal)
    return desk.go_to(f"/making/{batch}")


async def set_page(desk: Desk, job: Job) -> Response:
    """What `/making/BATCH` shows for a set."""
    drafts = await sets.remaining_drafts(desk.site, job)
    order = Order.from_json(job.request)
    choices = {"draft": [draft.id for draft in drafts], "no_decoys": ["on"] if order.no_decoys else []}
    return await desk.page(
        "set",
        batch=job.batch,
        job=job,
        order=order,
        drafts=drafts,
        left_out=[word for word in order.theme.words if not any(word in group for group in order.groups)],
        sharing=urlencode(choices | {"title": [order.theme.title]}, doseq=True),
    )


async def _read_plan(desk: Desk) -> tuple[ClassList, Plan]:
    return await in_worker(plan_for, desk.text("theme"), desk.text("words"))


async def _list_form(desk: Desk, refusal: Refusal | None = None, **start: str) -> Response:
    return await desk.page("set_list", refusal, start=start, untitled=UNTITLED, most=MOST_BOARDS_IN_A_SET)


async def _plan_form(desk: Desk, listed: ClassList, plan: Plan, refusal: Refusal | None = None) -> Response:
    return await desk.page(
        "set_plan",
        refusal,
        plan=plan,
        listed=listed,
        untitled=UNTITLED,
        most=MOST_BOARDS_IN_A_SET,
    )
