"""Uploads: always a dry run first, then all of it or none."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from crumble.errors import Refusal
from crumble.formats.board_file import rotation_warnings
from crumble.formats.theme_spreadsheet import MAX_THEMES, ThemeRow
from crumble.formats.uploads import Upload, read_uploads
from crumble.services.desk.calendar import repeats_near
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.past_rulings import keep_draft
from crumble.services.publishing import NOTHING_PUBLISHED, Named, Placement, Taken, place, plan
from crumble.services.site import Site
from crumble.storage.desk.drafts import Draft


@dataclass(frozen=True)
class Checked:
    upload: Upload
    placement: Placement | None = None
    warnings: Sequence[str] = ()

    @property
    def faults(self) -> Sequence[str]:
        return [self.placement.fault] if self.placement and self.placement.fault else self.upload.faults


@dataclass(frozen=True)
class DryRun:
    checked: list[Checked]

    @property
    def boards(self) -> list[Named]:
        return [(each.upload.name, each.upload.file) for each in self.checked if each.upload.file]

    @property
    def themes(self) -> list[ThemeRow]:
        return [row for each in self.checked if each.upload.sheet for row in each.upload.sheet.rows]

    @property
    def refused(self) -> list[Checked]:
        return [each for each in self.checked if each.faults]

    @property
    def readable(self) -> bool:
        """Whether it could all be kept as drafts, even if some days cannot be had."""
        return not any(each.upload.faults for each in self.checked)

    @property
    def unreviewed(self) -> list[str]:
        """The files that may not be published as they are."""
        return [
            each.upload.name
            for each in self.checked
            if each.placement and not (each.placement.published.reviewed or each.placement.already_there)
        ]


async def dry_run(site: Site, files: Sequence[tuple[str, bytes]]) -> DryRun:
    uploads = await asyncio.to_thread(read_uploads, files)
    named = [(upload.name, upload.file) for upload in uploads if upload.file]

    def look(connection: Connection) -> DryRun:
        placements = plan(connection, site.clock(), named, Taken.REPLACE_IF_DIFFERENT)
        repeats = repeats_near(connection, [placement.published for placement in placements])
        in_order = iter(placements)
        checked = []
        for upload in uploads:
            placement = next(in_order) if upload.file else None
            warnings = [*_warnings(upload, placement), *repeats[placement.published.day]] if placement else []
            checked.append(Checked(upload, placement, warnings))
        return DryRun(checked)

    run = await site.database.read(look)
    if run.boards and run.themes:
        raise Refusal("Upload board files and spreadsheets of themes separately.")
    if len(run.themes) > MAX_THEMES:
        raise Refusal(f"That is {len(run.themes):,} themes; the limit is {MAX_THEMES} at a time.")
    return run


def _warnings(upload: Upload, placement: Placement) -> list[str]:
    if upload.file is None:
        return []
    warnings, board = list(upload.file.warnings), placement.published.board
    if freed := upload.file.board.decoys - board.decoys:
        warnings.append(f"Already ruled to fit this theme, and so free: {', '.join(sorted(freed))}.")
        stale = rotation_warnings(upload.file.board, upload.file.day)
        warnings = [w for w in warnings if w not in stale] + rotation_warnings(board, upload.file.day)
    return warnings


def require_readable(run: DryRun, outcome: str) -> None:
    if not run.readable:
        raise Refusal(f"Some files need mending first. {outcome}")


async def publish_upload(site: Site, who: str, run: DryRun) -> list[Placement]:
    require_readable(run, NOTHING_PUBLISHED)
    if not run.boards:
        raise Refusal("Themes must be made into boards before they can be published.")

    def publish(change: Change) -> list[Placement]:
        placements = place(change, run.boards, Taken.REPLACE_IF_DIFFERENT)
        if unread := [p.name for p in placements if not (p.published.reviewed or p.already_there)]:
            raise Refusal(*(f"{name} needs its decoys reviewed first." for name in unread), NOTHING_PUBLISHED)
        return placements

    return await make_change(site, who, publish)


async def keep_as_drafts(site: Site, who: str, run: DryRun) -> list[int]:
    require_readable(run, "Nothing was saved.")

    def keep(change: Change) -> list[int]:
        for name, file in run.boards:
            change.log(f"Saved “{file.board.theme}” as a draft, from {name}.")
        return [
            keep_draft(change.db, Draft(file.board, file.day, file.reviewed, f"From {name}"))
            for name, file in run.boards
        ]

    return await make_change(site, who, keep)
