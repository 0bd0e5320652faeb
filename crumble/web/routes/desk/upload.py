"""Uploads: the dry run, and the step after it."""

from textwrap import shorten

from fastapi import APIRouter
from starlette.responses import Response

from crumble.errors import Refusal
from crumble.formats.cell_limits import MAX_SHEET_BYTES
from crumble.formats.json_file import MAX_FILE_BYTES, to_json
from crumble.formats.theme_spreadsheet import MAX_THEMES
from crumble.formats.uploads import MAX_FILES, MAX_UPLOAD_BYTES, GivenFile
from crumble.making.pictures import stuck_at
from crumble.plurals import counted
from crumble.services.desk import spreadsheets, uploads
from crumble.services.desk.slow_work import in_worker
from crumble.services.desk.uploads import DryRun
from crumble.web.routes.desk.admin_request import Desk, open_to_makers
from crumble.web.routes.desk.carried_files import has_unseen_sheets, received, to_carry
from crumble.web.routes.desk.drafts import published
from crumble.web.routes.desk.forms import numbers_in
from crumble.web.routes.desk.sheet_forms import sheet_forms

# An upload somewhat over the limit is let in, so that our refusal, which names the limit, can answer it.
router = APIRouter(prefix="/admin/upload", max_body_size=4 * MAX_UPLOAD_BYTES)

LIMITS = {
    "files": MAX_FILES,
    "bytes": MAX_UPLOAD_BYTES,
    "board_bytes": MAX_FILE_BYTES,
    "sheet_bytes": MAX_SHEET_BYTES,
    "themes": MAX_THEMES,
}


@router.get("")
@open_to_makers
async def upload_page(desk: Desk) -> Response:
    return await desk.page("upload", limits=LIMITS)


@router.post("")
@open_to_makers
async def upload(desk: Desk) -> Response:
    """A dry run, unless a button on the dry run's own page says what to do next."""
    to_complete = numbers_in(desk.text("complete").split("-"))
    try:
        run = await uploads.dry_run(desk.site, await received(desk), desk.owner, to_complete)
    except Refusal as refusal:
        return await desk.page("upload", refusal, limits=LIMITS)
    try:
        return await _act(desk, run) or await _report(desk, run)
    except Refusal as refusal:
        return await _report(desk, run, refusal)


@router.post("/paste")
@open_to_makers
async def paste(desk: Desk) -> Response:
    """What was typed becomes the fields of a board file, untouched, so that the one reader reads it."""
    board = {
        "date": desk.text("date"),
        "theme": desk.text("theme"),
        "rows": desk.text("grid"),
        "words": desk.text("words"),
        "also_fits": desk.text("also_fits"),
    }
    files = [GivenFile("Pasted board", to_json(board).encode(errors="replace"))]
    return await _report(desk, await uploads.dry_run(desk.site, files, desk.owner), pasted=True)


async def _act(desk: Desk, run: DryRun) -> Response | None:
    action = "" if has_unseen_sheets(desk) else desk.text("action")
    if action == "publish":
        desk.require_admin()
        return await published(desk, await uploads.publish_upload(desk.site, desk.who, run, desk.agreed))
    if action in ("drafts", "skip-faulty") and run.themes:
        return await _order_drafts(desk, run, skip_faulty=action == "skip-faulty")
    return await _keep_as_drafts(desk, run) if action == "drafts" else None


async def _order_drafts(desk: Desk, run: DryRun, skip_faulty: bool) -> Response:
    if not (skip_faulty and run.sound_themes):
        uploads.require_readable(run, "Nothing was made.")
    again = bool(desk.text("again"))
    # Without `again`, a second copy of the form is caught with any other themes that were sent before.
    form_id = desk.form_id if again else ""
    batch = await spreadsheets.order_drafts(
        desk.site, desk.who, run.sound_themes, again=again, form_id=form_id
    )
    news = []
    if run.earlier.sent and not again:
        news.append(f"Left out {counted(len(run.earlier.sent), 'theme')} that you sent before.")
    if skipped := [row.title or row.place for row in run.themes if row.faults]:
        names = shorten(", ".join(skipped), 180, placeholder=" and more")
        news.append(f"Skipped {len(skipped)} to be mended: {names}.")
    return desk.go_to(f"/making/{batch}", " ".join(news))


async def _keep_as_drafts(desk: Desk, run: DryRun) -> Response:
    ids = await uploads.keep_as_drafts(desk.site, desk.who, run)
    repeats = len(run.boards) - len(set(ids) - {each.draft.id for each in run.checked if each.draft})
    news = f"You sent {counted(repeats, 'board')} before, so no second copy was saved." if repeats else ""
    if len(ids) == 1:
        return desk.go_to(f"/drafts/{ids[0]}", news)
    return desk.go_to("/drafts", news or "Saved as drafts.")


async def _report(desk: Desk, run: DryRun, refusal: Refusal | None = None, pasted: bool = False) -> Response:
    stuck = await in_worker(stuck_at, [each.upload.faulty_board for each in run.checked])
    carried = to_carry([each.upload for each in run.checked])
    forms = list(
        sheet_forms([(each.upload.sheet, each.upload.data, each.upload.said) for each in run.checked])
    )
    response = await desk.page(
        "dry_run", refusal, run=run, stuck=stuck, carried=carried, pasted=pasted, forms=forms
    )
    if run.refused:
        response.status_code = 422
    return response
