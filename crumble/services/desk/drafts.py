"""Renaming, scheduling and discarding drafts."""

from collections.abc import Container, Sequence
from dataclasses import replace
from datetime import date

from sqlalchemy import Connection

from crumble.errors import NotFound, Refusal
from crumble.formats.board_file import BoardFile, rotation_warnings
from crumble.formats.titles import read_byline, read_note, read_title
from crumble.owners import Actor, Owner
from crumble.plurals import counted
from crumble.services.desk.calendar_warnings import about_players, past_day_warning, played_warning
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.past_rulings import forgiving_ruled
from crumble.services.desk.questions import Question
from crumble.services.publishing import NOTHING_PUBLISHED, Placement, Taken, ask_about_placing, place
from crumble.services.site import Site
from crumble.storage.desk import drafts, jobs, search
from crumble.storage.desk.drafts import Bundle, Draft
from crumble.storage.stored_boards import Source


async def all_drafts(site: Site, owner: Owner) -> list[Draft]:
    return await site.database.read(lambda db: drafts.owned_by(db, owner))


async def search_desk(site: Site, text: str, owner: Owner) -> search.Found:
    return await site.database.read(lambda db: search.search(db, text, owner))


async def open_draft(site: Site, draft_id: int, owner: Owner) -> Draft:
    return await site.database.peek(lambda db: existing_draft(db, draft_id, owner))


async def open_bundle(site: Site, draft_id: int, owner: Owner) -> Bundle:
    """A draft with the rest of its set, if it is in one."""
    return await site.database.read(lambda db: drafts.bundle_of(db, existing_draft(db, draft_id, owner)))


async def retitle_draft(site: Site, who: Actor, draft_id: int, typed: str) -> None:
    title = read_title(typed)

    def retitle(change: Change) -> None:
        draft = existing_draft(change.db, draft_id, change.owner)
        board = forgiving_ruled(change.db, replace(draft.board, theme=title), draft.owner)
        drafts.save(change.db, replace(draft, board=board))
        change.log(f"Renamed the draft “{draft.board.theme}” to “{title}”.")

    await make_change(site, who, retitle)


async def set_byline_and_note(site: Site, who: Actor, draft_id: int, byline: str, note: str) -> None:
    """Change a draft's byline and note. Either may be empty."""
    byline, note = read_byline(byline), read_note(note)

    def write(change: Change) -> None:
        draft = existing_draft(change.db, draft_id, change.owner)
        board = replace(draft.board, byline=byline, note=note)
        if board != draft.board:
            drafts.save(change.db, replace(draft, board=board))
            change.log(f"Changed the byline and note of the draft “{board.theme}”.")

    await make_change(site, who, write)


async def schedule(
    site: Site,
    who: Actor,
    draft_ids: Sequence[int],
    day: date | None,
    agreed: str | None,
    seen: Container[str] = (),
) -> list[Placement]:
    """Publish drafts, all or none: on `day`, else each on its own day, else on the next that is due it.

    `seen` has the ids of the boards that the editor was told would be displaced.
    """
    if not draft_ids:
        raise Refusal("Tick the drafts to publish.")

    def publish(change: Change) -> list[Placement]:
        chosen = _existing_drafts(change, draft_ids)
        if unread := [draft.board.theme for draft in chosen if not draft.reviewed]:
            raise Refusal(
                *(f"“{title}” needs its decoys confirmed first." for title in unread), NOTHING_PUBLISHED
            )
        for draft in chosen:
            drafts.remove(change.db, draft.id)
        files = [(f"“{draft.board.theme}”", BoardFile(draft.board, day or draft.day)) for draft in chosen]
        placements = place(change, files, Taken.REPLACE_IF_DIFFERENT)
        own = [
            each.displaced for each in placements if each.displaced and each.displaced.source is Source.ADMIN
        ]
        if day and all(each.id in seen for each in own):
            ask_about_placing(change, placements, agreed)
        else:
            _question_about(placements, change.today).ask(agreed)
        return placements

    return await make_change(site, who, publish)


def _question_about(placements: Sequence[Placement], today: date) -> Question:
    facts, remarks = [], ["A displaced board is kept as a draft."]
    for placement in sorted(placements, key=lambda each: each.published.day):
        day = placement.published.day
        warnings = rotation_warnings(placement.published.board, day)
        if day < today:
            warnings.append(past_day_warning(day, today))
        if placement.displaced and placement.players:
            warnings.append(played_warning(placement.displaced))
            remarks.append(about_players(placement.players, placement.displaced))
        facts.append(" ".join([placement.described, *warnings]))
    boards = counted(len(placements), "board")
    return Question(f"Publish {boards}?", facts, f"Publish {boards}", " ".join(remarks))


async def discard_all(site: Site, who: Actor, draft_ids: Sequence[int], agreed: str | None) -> list[Draft]:
    if not draft_ids:
        raise Refusal("Tick the drafts to delete.")

    def remove(change: Change) -> list[Draft]:
        chosen = _existing_drafts(change, draft_ids)
        facts = [f"“{draft.board.theme}” ({draft.origin})" for draft in chosen]
        count = counted(len(chosen), "draft")
        Question(f"Delete {count}?", facts, f"Delete {count}", "This cannot be undone.").ask(agreed)
        for draft in chosen:
            jobs.discard(change.db, draft.id)
            drafts.remove(change.db, draft.id)
            change.log(f"Deleted the draft “{draft.board.theme}”.")
        return chosen

    return await make_change(site, who, remove)


def _existing_drafts(change: Change, draft_ids: Sequence[int]) -> list[Draft]:
    return [existing_draft(change.db, draft_id, change.owner) for draft_id in sorted(set(draft_ids))]


def existing_draft(connection: Connection, draft_id: int, owner: Owner) -> Draft:
    """An owner's draft. Somebody else's gets the same answer as one that does not exist."""
    if draft := drafts.by_id(connection, draft_id, owner):
        return draft
    raise NotFound("That draft is gone: it has been published or deleted.")
