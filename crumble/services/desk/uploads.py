"""Uploads: always a dry run first, then all of it or none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime

from sqlalchemy import Connection

from crumble.engine.board import Board
from crumble.errors import Refusal
from crumble.formats.board_file import BoardFile, rotation_warnings
from crumble.formats.theme_spreadsheet import ThemeRow
from crumble.formats.uploads import GivenFile, Upload
from crumble.making.advice import read_with_advice
from crumble.owners import ADMINS, Actor, Owner
from crumble.services.desk.calendar import repeats_near
from crumble.services.desk.calendar_warnings import about_players, past_day_warning
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.maker_limits import check_room_for_drafts
from crumble.services.desk.past_rulings import keep_draft, with_rulings
from crumble.services.desk.slow_work import in_worker
from crumble.services.desk.spreadsheets import Earlier, checked_against_calendar, earlier_rows
from crumble.services.desk.undated_uploads import without_dates
from crumble.services.publishing import (
    NOTHING_PUBLISHED,
    Named,
    Placement,
    Taken,
    ask_about_placing,
    place,
    plan,
)
from crumble.services.site import Site, first_day_of, site_today
from crumble.storage.desk import drafts
from crumble.storage.desk.drafts import Draft


@dataclass(frozen=True)
class Checked:
    upload: Upload
    placement: Placement | None = None
    warnings: Sequence[str] = ()
    draft: Draft | None = None
    """The draft that this board is already."""

    @property
    def board(self) -> Board | None:
        """As it would be kept, or as far as it could be read."""
        if self.placement:
            return self.placement.published.board
        return self.upload.file.board if self.upload.file else self.upload.faulty_board

    @property
    def needs_review(self) -> bool:
        is_published = self.placement is not None and self.placement.already_there
        return self.upload.file is not None and not (self.upload.file.reviewed or is_published)

    @property
    def faults(self) -> Sequence[str]:
        return [self.placement.fault] if self.placement and self.placement.fault else self.upload.faults


@dataclass(frozen=True)
class DryRun:
    checked: list[Checked]
    earlier: Earlier = field(default_factory=Earlier)

    @property
    def boards(self) -> list[Named]:
        return [(each.upload.name, each.upload.file) for each in self.checked if each.upload.file]

    @property
    def themes(self) -> list[ThemeRow]:
        return [row for each in self.checked if each.upload.themes for row in each.upload.themes.rows]

    @property
    def sound_themes(self) -> list[ThemeRow]:
        return [row for row in self.themes if row.theme]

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
        return [each.upload.name for each in self.checked if each.needs_review]


async def dry_run(
    site: Site, files: Sequence[GivenFile], owner: Owner, to_complete: Sequence[int] = ()
) -> DryRun:
    if owner.is_maker:  # their dates are left out, so there is no call to ask about them
        files = [file._replace(said=replace(file.said, day_first=True)) for file in files]
    uploads = await in_worker(read_with_advice, files, await first_day_of(site), to_complete)
    if owner.is_maker:
        return await site.database.read(lambda db: _makers_dry_run(db, site.clock(), uploads, owner))
    named = [(upload.name, upload.file) for upload in uploads if upload.file]
    now, today = site.clock(), site_today(site)

    def look(connection: Connection) -> DryRun:
        placements = plan(connection, now, named, Taken.REPLACE_IF_DIFFERENT)
        repeats = repeats_near(connection, [placement.published for placement in placements])
        in_order = iter(placements)
        checked = []
        for upload in _with_dates_checked(connection, today, uploads):
            if upload.file is None:
                checked.append(Checked(upload))
                continue
            placement = next(in_order)
            warnings = _warnings(upload.file, placement, today) + repeats[placement.published.day]
            twin = _drafted_before(connection, upload.file, ADMINS)
            checked.append(Checked(upload, placement, warnings, twin))
        return DryRun(checked, earlier_rows(connection, now, DryRun(checked).themes, ADMINS))

    return await site.database.read(look)


def _makers_dry_run(connection: Connection, now: datetime, uploads: Sequence[Upload], owner: Owner) -> DryRun:
    """A maker's dry run. It never looks at the calendar, so it can give nothing of it away."""
    checked = []
    for upload in map(without_dates, uploads):
        if file := upload.file:
            file = replace(file, board=with_rulings(connection, file.board, file.reviewed, owner))
            twin = _drafted_before(connection, file, owner)
            checked.append(Checked(replace(upload, file=file), warnings=file.warnings, draft=twin))
        else:
            checked.append(Checked(upload))
    return DryRun(checked, earlier_rows(connection, now, DryRun(checked).themes, owner))


def _with_dates_checked(connection: Connection, today: date, uploads: Sequence[Upload]) -> Iterator[Upload]:
    file_asking_for: dict[date | None, str] = {}
    for upload in uploads:
        if upload.themes is None:
            yield upload
            continue
        rows = [
            checked_against_calendar(connection, today, row, file_asking_for.get(row.day))
            for row in upload.themes.rows
        ]
        file_asking_for |= {row.day: upload.name for row in rows}
        themes = replace(upload.themes, rows=rows)
        yield replace(upload, themes=themes, faults=themes.faults)


def _warnings(file: BoardFile, placement: Placement, today: date) -> list[str]:
    warnings, board = list(file.warnings), placement.published.board
    if placement.already_there:
        return warnings
    if freed := file.board.decoys - board.decoys:
        warnings.append(f"Already ruled to fit this theme, and so free: {', '.join(sorted(freed))}.")
        # Fewer decoys can mean another difficulty, so the rotation is judged again.
        stale = rotation_warnings(file.board, file.day)
        warnings = [w for w in warnings if w not in stale] + rotation_warnings(board, file.day)
    if placement.players:
        warnings.append(about_players(placement.players, placement.displaced))
    if placement.published.day < today:
        warnings.append(past_day_warning(placement.published.day, today))
    return warnings


def _drafted_before(connection: Connection, file: BoardFile, owner: Owner) -> Draft | None:
    board = with_rulings(connection, file.board, file.reviewed, owner)
    return drafts.twin_of(connection, Draft(board, file.day, file.reviewed, "", owner=owner))


def require_readable(run: DryRun, outcome: str) -> None:
    if not run.readable:
        raise Refusal(f"Some files need mending first. {outcome}")


async def publish_upload(site: Site, who: Actor, run: DryRun, agreed: str | None) -> list[Placement]:
    require_readable(run, NOTHING_PUBLISHED)
    if not run.boards:
        raise Refusal("Themes must be made into boards before they can be published.")

    def publish(change: Change) -> list[Placement]:
        placements = place(change, run.boards, Taken.REPLACE_IF_DIFFERENT)
        if unread := [p.name for p in placements if not (p.published.reviewed or p.already_there)]:
            raise Refusal(*(f"{name} needs its decoys reviewed first." for name in unread), NOTHING_PUBLISHED)
        ask_about_placing(change, placements, agreed)
        return placements

    return await make_change(site, who, publish)


async def keep_as_drafts(site: Site, who: Actor, run: DryRun) -> list[int]:
    """Save the boards as drafts, and return their ids. An undated one on the calendar already gets none."""
    require_readable(run, "Nothing was saved.")

    def keep(change: Change) -> list[int]:
        ids = []
        for each in run.checked:
            name, file = each.upload.name, each.upload.file
            if file is None or (each.placement and each.placement.already_there and not file.day):
                continue
            if not _drafted_before(change.db, file, change.owner):
                check_room_for_drafts(change, 1)
                change.log(f"Saved “{file.board.theme}” as a draft, from {name}.")
            draft = Draft(file.board, file.day, file.reviewed, f"From {name}", owner=change.owner)
            ids.append(keep_draft(change.db, draft))
        return ids

    return await make_change(site, who, keep)
