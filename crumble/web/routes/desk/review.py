"""A draft's review sheet."""

from functools import partial
from urllib.parse import urlencode

from fastapi import APIRouter
from pydantic import BaseModel, StrictBool
from starlette.responses import Response

from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.json_file import MAX_FILE_BYTES
from crumble.making.pictures import solution_steps
from crumble.making.review_sheet import sheet_notes
from crumble.services.desk import drafts
from crumble.services.desk.review import confirm_sheet, mark_words, sheet_of
from crumble.services.desk.slow_work import in_worker
from crumble.web.routes.desk.admin_request import Desk, RowId, open_to_makers
from crumble.web.routes.desk.appeals import tell_reach

router = APIRouter(prefix="/admin/drafts", max_body_size=MAX_FILE_BYTES)


class Mark(BaseModel):
    word: str
    fits: StrictBool


class Marked(BaseModel):
    decoys: list[str]
    difficulty: Difficulty


@router.get("/{draft_id}")
@open_to_makers
async def review(desk: Desk, draft_id: RowId) -> Response:
    return await _review_page(desk, draft_id)


@router.post("/{draft_id}/mark")
@open_to_makers
async def mark(desk: Desk, draft_id: RowId, sent: Mark) -> Marked:
    board = (await mark_words(desk.site, desk.who, draft_id, {sent.word: sent.fits})).board
    return Marked(decoys=sorted(board.decoys), difficulty=board.difficulty)


@router.post("/{draft_id}/confirm")
@open_to_makers
async def confirm(desk: Desk, draft_id: RowId) -> Response:
    """Confirm a sheet.

    The page saves each choice as it is made. Any that failed to save arrives with this form.
    """
    saved = set(desk.text("saved_decoys").split())
    chosen = {name[5:]: desk.text(name) == "fits" for name in desk.form if name.startswith("word:")}
    if changed := {word: fits for word, fits in chosen.items() if fits == (word in saved)}:
        await mark_words(desk.site, desk.who, draft_id, changed)
    reach = await confirm_sheet(desk.site, desk.who, draft_id)
    bundle = await drafts.open_bundle(desk.site, draft_id, desk.owner)
    if bundle.to_review:
        onward = f"/drafts/{bundle.to_review.id}"
    elif len(bundle.ids) > 1 or not bundle.suits_a_day or desk.owner.is_maker or desk.text("then") == "share":
        onward = f"/links/new?{urlencode({'draft': bundle.ids}, doseq=True)}"
    else:
        onward = f"/drafts/{draft_id}/schedule"
    return desk.go_to(onward, tell_reach("Your rulings", reach) if reach.boards else "")


@router.post("/{draft_id}/title")
@open_to_makers
async def retitle(desk: Desk, draft_id: RowId) -> Response:
    desk.page_if_refused = partial(_review_page, desk, draft_id)
    await drafts.retitle_draft(desk.site, desk.who, draft_id, desk.text("title"))
    return desk.go_to(f"/drafts/{draft_id}", "The title is changed.")


@router.post("/{draft_id}/byline")
@open_to_makers
async def change_byline_and_note(desk: Desk, draft_id: RowId) -> Response:
    byline, note = desk.text("byline"), desk.text("note")
    desk.page_if_refused = partial(_review_page, desk, draft_id)
    await drafts.set_byline_and_note(desk.site, desk.who, draft_id, byline, note)
    return desk.go_to(f"/drafts/{draft_id}", "The byline and note are saved.")


async def _review_page(desk: Desk, draft_id: int, refusal: Refusal | None = None) -> Response:
    draft = await drafts.open_draft(desk.site, draft_id, desk.owner)
    sheet = await sheet_of(desk.site, draft)
    notes = [] if draft.reviewed else await in_worker(sheet_notes, draft.board)
    steps = await in_worker(solution_steps, draft.board)
    bundle = await drafts.open_bundle(desk.site, draft_id, desk.owner)
    its_set = bundle if len(bundle.ids) > 1 else None
    return await desk.page(
        "review", refusal, draft=draft, sheet=sheet, notes=notes, steps=steps, its_set=its_set
    )
