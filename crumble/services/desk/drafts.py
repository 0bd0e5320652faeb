"""Reviewing, scheduling and discarding drafts."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from sqlalchemy import Connection

from crumble.archive.board_file import BoardFile
from crumble.archive.review_sheet import SheetWord, review_sheet
from crumble.archive.typed import read_title, theme_key
from crumble.errors import NotFound, Refusal
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.remembered import fitting, forgiving_ruled, rulings_for
from crumble.services.desk.rulings import Reach, rule, with_forms
from crumble.services.publishing import NOTHING_PUBLISHED, Placement, Taken, place
from crumble.services.site import Site
from crumble.storage.desk import drafts
from crumble.storage.desk.drafts import Draft


async def all_drafts(site: Site) -> list[Draft]:
    return await site.database.read(drafts.find)


async def open_draft(site: Site, draft_id: int) -> Draft:
    return await site.database.peek(lambda db: _existing(db, draft_id))


async def sheet_of(site: Site, draft: Draft) -> list[SheetWord]:
    remembered = await site.database.read(lambda db: rulings_for(db, draft.board.theme))
    return await asyncio.to_thread(review_sheet, draft.board, remembered, draft.rulings.keys())


async def mark_words(site: Site, who: str, draft_id: int, fits_by_word: Mapping[str, bool]) -> Draft:
    """Save choices on the sheet. They reach no other board until it is confirmed."""
    sheet = {line.word for line in await sheet_of(site, await open_draft(site, draft_id))}
    if strangers := fits_by_word.keys() - sheet:
        raise Refusal(f"{min(strangers)[:20]!r} is not on this board’s sheet.")
    marks = dict.fromkeys(await with_forms(fitting(fits_by_word)) & sheet, True) | dict(fits_by_word)

    def mark(change: Change) -> Draft:
        draft = _existing(change.db, draft_id)
        board, free = draft.board, fitting(marks)
        charged = marks.keys() - free
        board = replace(
            board, also_fits=(board.also_fits | free) - charged, decoys=(board.decoys | charged) - free
        )
        if board != draft.board:
            draft = replace(draft, board=board, reviewed=False, rulings={**draft.rulings, **marks})
            _save(change, draft)
        return draft

    return await make_change(site, who, mark)


async def confirm_sheet(site: Site, who: str, draft_id: int) -> Reach:
    """The draft may now be published, and the rulings made on it belong to its theme."""
    seen = await open_draft(site, draft_id)
    forms = await with_forms(fitting(seen.rulings))

    def confirm(change: Change) -> Reach:
        draft = _existing(change.db, draft_id)
        rulings = dict.fromkeys(forms if draft.rulings == seen.rulings else (), True) | dict(draft.rulings)
        _save(change, replace(draft, reviewed=True, rulings={}))
        ruled = [
            f" {word} {'fits' if fits else 'is a decoy'}." for word, fits in sorted(draft.rulings.items())
        ]
        change.log(f"Confirmed the decoys of the draft “{draft.board.theme}”.{''.join(ruled)}")
        return rule(change, draft.board.theme, rulings)

    return await make_change(site, who, confirm)


async def retitle_draft(site: Site, who: str, draft_id: int, typed: str) -> None:
    title = read_title(typed)

    def retitle(change: Change) -> None:
        draft = _existing(change.db, draft_id)
        _save(change, replace(draft, board=forgiving_ruled(change.db, replace(draft.board, theme=title))))
        change.log(f"Renamed the draft “{draft.board.theme}” to “{title}”.")

    await make_change(site, who, retitle)


async def schedule(
    site: Site, who: str, draft_ids: Sequence[int], day: date | None = None
) -> list[Placement]:
    """Publish drafts, all or none: on `day`, else each on its own day, else on the next that is due it."""
    if not draft_ids:
        raise Refusal("Tick the drafts to publish.")

    def publish(change: Change) -> list[Placement]:
        chosen = [_existing(change.db, draft_id) for draft_id in sorted(set(draft_ids))]
        if unread := [draft.board.theme for draft in chosen if not draft.reviewed]:
            raise Refusal(
                *(f"“{title}” needs its decoys confirmed first." for title in unread), NOTHING_PUBLISHED
            )
        for draft in chosen:
            drafts.remove(change.db, draft.id)
        files = [(f"“{draft.board.theme}”", BoardFile(draft.board, day or draft.day)) for draft in chosen]
        return place(change, files, Taken.REPLACE_IF_DIFFERENT)

    return await make_change(site, who, publish)


async def discard(site: Site, who: str, draft_id: int) -> Draft:
    def remove(change: Change) -> Draft:
        draft = _existing(change.db, draft_id)
        drafts.remove(change.db, draft_id)
        change.log(f"Deleted the draft “{draft.board.theme}”.")
        return draft

    return await make_change(site, who, remove)


def _save(change: Change, draft: Draft) -> None:
    drafts.save(change.db, draft, theme_key(draft.board.theme))


def _existing(connection: Connection, draft_id: int) -> Draft:
    if draft := drafts.by_id(connection, draft_id):
        return draft
    raise NotFound("That draft is gone: it has been published or deleted.")
