"""Sharing boards by link, and what the link's owner can do with it afterwards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.engine.board import Board
from crumble.errors import NotFound, Refusal
from crumble.formats.board_file import BoardFile
from crumble.making.set_plans import MOST_BOARDS_IN_A_SET
from crumble.owners import ADMINS, COMMAND_LINE, Actor, Owner
from crumble.plurals import counted
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.drafts import existing_draft
from crumble.services.desk.maker_limits import check_room_for_drafts
from crumble.services.desk.past_rulings import keep_draft, with_rulings
from crumble.services.desk.questions import Question
from crumble.services.site import Site
from crumble.sharing.codes import code_at, new_board_code
from crumble.sharing.services.link_choices import (
    LinkChoices,
    apply_choices,
    why_decoys_are_barred,
    with_its_decoys,
)
from crumble.sharing.storage import entrants, link_results, links
from crumble.sharing.storage.link_results import LinkSummary
from crumble.sharing.storage.links import SharedLink
from crumble.storage import boards
from crumble.storage.desk import drafts
from crumble.storage.desk.drafts import Draft
from crumble.storage.stored_boards import Unlisted

MOST_LINKS = 500
"""For each maker, and for the admins between them."""
# Moves wait while a change runs, so a much-played link is deleted a little at a time.
GAMES_A_STEP = 500


class LinkWithBoards(NamedTuple):
    link: SharedLink
    boards: list[Unlisted]
    players: int


async def all_links(site: Site, owner: Owner) -> list[LinkSummary]:
    return await site.database.read(lambda db: link_results.summaries(db, owner))


async def open_own_link(site: Site, link_id: int, owner: Owner) -> LinkWithBoards:
    def look(db: Connection) -> LinkWithBoards:
        link = existing_link(db, link_id, owner)
        return LinkWithBoards(link, links.boards_of(db, link.id), entrants.count(db, link.id))

    return await site.database.read(look)


async def drafts_to_share(site: Site, draft_ids: Sequence[int], owner: Owner) -> list[Draft]:
    return await site.database.read(lambda db: _chosen_drafts(db, draft_ids, owner))


async def share_drafts(site: Site, who: Actor, draft_ids: Sequence[int], choices: LinkChoices) -> SharedLink:
    """Put drafts under one link, in the order given. Sharing them a second time gives the same link."""

    def share(change: Change) -> SharedLink:
        earlier = links.made_from(change.db, draft_ids[0]) if draft_ids else None
        if earlier and earlier.owner == change.owner:
            return earlier
        chosen = _chosen_drafts(change.db, draft_ids, change.owner)
        unread = [
            f"“{draft.board.theme}” needs its decoys confirmed first."
            for draft in chosen
            if not draft.reviewed
        ]
        if unread and not choices.no_decoys:
            raise Refusal(*dict.fromkeys(unread), "Or tick “No decoys”, which needs no review.")
        for draft in chosen:
            drafts.remove(change.db, draft.id)
        return _add_link(change, [(draft.board, draft.reviewed) for draft in chosen], choices, chosen[0].id)

    return await make_change(site, who, share)


async def share_files(
    site: Site, files: Sequence[BoardFile], choices: LinkChoices, *, as_set: bool
) -> list[SharedLink]:
    """A link for each board, or one for them all: all of them, or none."""
    if as_set:
        _check_count(len(files))
    given = [(file.board, file.reviewed) for file in files]
    groups = [given] if as_set else [[each] for each in given]
    return await make_change(
        site, COMMAND_LINE, lambda change: [_add_link(change, group, choices) for group in groups]
    )


async def why_no_decoys(site: Site, link: SharedLink) -> str:
    """Why a link cannot charge for decoys. Empty if it can, or does."""
    return await site.database.read(lambda db: why_decoys_are_barred(db, link))


async def change_choices(site: Site, who: Actor, link_id: int, choices: LinkChoices) -> None:
    """Edit a link. Games go on under the new choices, and nobody who has played is ever charged more."""

    def choose(change: Change) -> None:
        links.hold(change.db, link_id)  # a first move may be under way
        link = existing_link(change.db, link_id, change.owner)
        if not choices.no_decoys and (reason := why_decoys_are_barred(change.db, link)):
            raise Refusal(reason)
        if apply_choices(change, link, choices) != link:
            change.log(f"Changed the title or choices of the link “{link.title}”.")

    await make_change(site, who, choose)


async def set_closed(site: Site, who: Actor, link_id: int, *, closed: bool) -> None:
    def close_or_open(change: Change) -> None:
        link = existing_link(change.db, link_id, change.owner)
        if link.closed != closed:
            links.save(change.db, replace(link, closed=closed))
            change.log(f"{'Closed' if closed else 'Opened'} the link “{link.title}”.")

    await make_change(site, who, close_or_open)


async def renew_code(site: Site, who: Actor, link_id: int, old_code: str, agreed: str | None) -> None:
    """Give a link a new code. A form that is sent twice names one that has gone, and changes nothing."""

    def renew(change: Change) -> None:
        link = existing_link(change.db, link_id, change.owner)
        if link.code != old_code:
            return
        facts = ["The old address and its QR code stop working at once.", "Games and results are kept."]
        Question(f"Give “{link.title}” a new code?", facts, "Give it a new code").ask(agreed)
        code = new_board_code()
        links.save(change.db, replace(link, code=code))
        for each in links.boards_of(change.db, link.id):
            boards.revise(change.db, replace(each, code=code_at(code, each.place)))
        change.log(f"Gave the link “{link.title}” a new code.")

    await make_change(site, who, renew)


async def copy_to_drafts(site: Site, who: Actor, link_id: int) -> list[int]:
    """Copy a link's boards as drafts, so that they can go to another class with results of its own."""

    def copy(change: Change) -> list[int]:
        link = existing_link(change.db, link_id, change.owner)
        its_boards = links.boards_of(change.db, link.id)
        check_room_for_drafts(change, len(its_boards))
        origin = f"Copied from the link “{link.title}”"
        copies = [
            Draft(with_its_decoys(change.db, link, each), None, each.reviewed, origin, owner=change.owner)
            for each in its_boards
        ]
        return [keep_draft(change.db, draft) for draft in drafts.as_set(copies, f"link {link.id}")]

    return await make_change(site, who, copy)


async def delete_link(site: Site, who: Actor, link_id: int, agreed: str | None) -> SharedLink:
    """Delete a link and its results. If this is cut short, it is left closed, and can be deleted again."""

    def close(change: Change) -> SharedLink:
        link = existing_link(change.db, link_id, change.owner)
        players = counted(entrants.count(change.db, link.id), "player")
        facts = ["Its boards, and every name, game and result on it, go with it."]
        Question(
            f"Delete “{link.title}”?", facts, "Delete the link", f"It has {players}. This cannot be undone."
        ).ask(agreed)
        links.save(change.db, replace(link, closed=True))
        return link

    def remove(change: Change) -> None:
        if links.by_id(change.db, link_id):
            links.remove(change.db, link_id)
            change.log(f"Deleted the link “{link.title}”, with its results.")

    link = await make_change(site, who, close)
    while await site.database.write(partial(links.remove_some_games, link_id=link_id, most=GAMES_A_STEP)):
        pass
    await make_change(site, who, remove)
    return link


def existing_link(connection: Connection, link_id: int, owner: Owner) -> SharedLink:
    """The link, if this owner may reach it.

    Admins answer for the whole site, so they reach every link. To a maker, another's does not exist.
    """
    link = links.by_id(connection, link_id)
    if link and owner in (ADMINS, link.owner):
        return link
    raise NotFound("That link has been deleted.")


def _chosen_drafts(connection: Connection, draft_ids: Sequence[int], owner: Owner) -> list[Draft]:
    in_order = list(dict.fromkeys(draft_ids))
    if not in_order:
        raise Refusal("Choose a draft to share.")
    _check_count(len(in_order))
    return [existing_draft(connection, draft_id, owner) for draft_id in in_order]


def _check_count(count: int) -> None:
    if count > MOST_BOARDS_IN_A_SET:
        raise Refusal(f"A link takes at most {MOST_BOARDS_IN_A_SET} boards, and that is {count}.")


def _add_link(
    change: Change,
    boards_and_reviews: Sequence[tuple[Board, bool]],
    choices: LinkChoices,
    first_draft_id: int | None = None,
) -> SharedLink:
    if links.count_owned(change.db, change.owner) >= MOST_LINKS:
        raise Refusal(f"You can keep at most {MOST_LINKS} links. Delete some old ones first.")
    link = SharedLink(
        new_board_code(), "", change.owner, False, False, change.now, first_draft_id=first_draft_id
    )
    link = replace(link, id=links.add(change.db, link))
    for place, (board, reviewed) in enumerate(boards_and_reviews, 1):
        ruled = with_rulings(change.db, board, reviewed, change.owner)
        boards.add(
            change.db, Unlisted.new(code_at(link.code, place), ruled, link.id, place, reviewed=reviewed)
        )
    link = apply_choices(change, link, choices)
    change.log(f"Shared “{link.title}” by link.")
    return link
