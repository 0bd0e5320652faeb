"""Uploads. The dry run's page carries the text of each file, which can be mended there and sent again."""

import asyncio
import re
from contextlib import suppress

from fastapi import APIRouter
from starlette.datastructures import UploadFile
from starlette.responses import Response

from crumble.engine import audit
from crumble.engine.board import Board
from crumble.engine.solver import OutOfBudget
from crumble.errors import Refusal
from crumble.formats.cells import MAX_SHEET_BYTES
from crumble.formats.json_file import MAX_FILE_BYTES, to_json
from crumble.formats.theme_spreadsheet import MAX_THEMES
from crumble.formats.uploads import MAX_FILES, MAX_UPLOAD_BYTES
from crumble.making.pictures import Picture, stranded
from crumble.services.desk import board_orders, uploads
from crumble.services.desk.uploads import DryRun
from crumble.web.routes.desk.admin_request import Desk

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
async def upload_page(desk: Desk) -> Response:
    return await desk.page("upload", limits=LIMITS)


@router.post("")
async def upload(desk: Desk) -> Response:
    """A dry run, unless a button on the dry run's own page says what to do next."""
    try:
        run = await uploads.dry_run(desk.site, await _files(desk))
    except Refusal as refusal:
        return await desk.page("upload", refusal, limits=LIMITS)
    try:
        return await _act(desk, run) or await _report(desk, run)
    except Refusal as refusal:
        return await _report(desk, run, refusal)


@router.post("/paste")
async def paste(desk: Desk) -> Response:
    """What was typed becomes the fields of a board file, untouched, so that the one reader reads it."""
    board = {
        "date": desk.text("date"),
        "theme": desk.text("theme"),
        "rows": desk.text("grid"),
        "words": desk.text("words"),
        "also_fits": desk.text("also_fits"),
    }
    files = [("Pasted board", to_json(board).encode(errors="replace"))]
    return await _report(desk, await uploads.dry_run(desk.site, files), pasted=True)


async def _files(desk: Desk) -> list[tuple[str, bytes]]:
    files = [
        (part.filename, await part.read())
        for part in desk.form.getlist("files")
        if isinstance(part, UploadFile) and part.filename
    ]
    for index, (name, text) in enumerate(zip(desk.texts("name"), desk.texts("text"), strict=False)):
        if index not in desk.numbers("leave_out"):
            files.append((name, text.encode(errors="replace")))
    return [
        ("".join(filter(str.isprintable, re.split(r"[\\/]", name)[-1]))[-100:], data) for name, data in files
    ]


async def _act(desk: Desk, run: DryRun) -> Response | None:
    action = desk.text("action")
    if action == "publish":
        days = sorted(each.published.day for each in await uploads.publish_upload(desk.site, desk.who, run))
        if len(days) == 1:
            return desk.go_to(f"/days/{days[0]}", "Published.")
        return desk.go_to(f"/calendar/{days[0]:%Y-%m}", f"Published {len(days)} boards.")
    if action == "drafts" and run.themes:
        uploads.require_readable(run, "Nothing was made.")
        return desk.go_to(f"/making/{await board_orders.order_drafts(desk.site, desk.who, run.themes)}")
    if action == "drafts":
        ids = await uploads.keep_as_drafts(desk.site, desk.who, run)
        return desk.go_to(f"/drafts/{ids[0]}") if len(ids) == 1 else desk.go_to("/drafts", "Saved as drafts.")
    return None


async def _report(desk: Desk, run: DryRun, refusal: Refusal | None = None, pasted: bool = False) -> Response:
    stuck = await asyncio.to_thread(lambda: [_stuck_at(each.upload.faulty_board) for each in run.checked])
    response = await desk.page("dry_run", refusal, run=run, stuck=stuck, pasted=pasted)
    if run.refused:
        response.status_code = 422
    return response


def _stuck_at(board: Board | None) -> Picture | None:
    """For a board whose fault is that it cannot be cleared."""
    if board and audit.is_well_formed(board):
        with suppress(OutOfBudget):
            return picture if (picture := stranded(board)).word and picture.gone else None
    return None
