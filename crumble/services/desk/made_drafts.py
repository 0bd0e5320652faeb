"""Drafts that were made from a list: each keeps its list, and can be made again with its rulings."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection

from crumble.engine.answers import Answer, capitals
from crumble.generator import Theme
from crumble.making.orders import Order
from crumble.owners import Owner
from crumble.plain_text import theme_key
from crumble.services.desk.changes import Change
from crumble.services.desk.drafts import existing_draft
from crumble.services.desk.past_rulings import fitting, keep_draft, with_rulings
from crumble.services.site import Site
from crumble.storage.desk import drafts, past_lists
from crumble.storage.desk.drafts import Draft
from crumble.storage.desk.jobs import Job


async def to_remake(site: Site, draft_id: int, owner: Owner) -> tuple[Draft, Order]:
    """A draft, and what would make it again under the title and at the level that it has now."""

    def look(db: Connection) -> tuple[Draft, Order]:
        draft = existing_draft(db, draft_id, owner)
        order = drafts.made_from(db, draft_id) or _likeliest_order(db, draft)
        theme = replace(order.theme, title=draft.board.theme)
        return draft, replace(order, theme=theme, difficulty=draft.board.difficulty)

    return await site.database.read(look)


def _likeliest_order(db: Connection, draft: Draft) -> Order:
    """An order for a board that came with no list: a past list with all its answers, or else just those."""
    board, theme = draft.board, Theme.of(draft.board)
    past = past_lists.titled(db, board.theme, draft.owner)
    if past and set(theme.words) <= set(past.theme.words):
        return past
    clued = tuple(Answer(capitals(each.written), each.clue) for each in board.answers.values() if each.clue)
    return Order(replace(theme, also_fits=board.also_fits - board.near), board.difficulty, answers=clued)


async def past_titles(site: Site, owner: Owner) -> list[str]:
    return await site.database.read(lambda db: past_lists.titles(db, owner))


async def past_list(site: Site, title: str, owner: Owner) -> Order | None:
    return await site.database.read(lambda db: past_lists.titled(db, title, owner))


def is_of_theme(draft: Draft, theme: Theme) -> bool:
    """Whether a draft has a theme's title, or any of its words.

    A spreadsheet may give a day to another theme altogether, to which nothing of the draft applies.
    """
    its_own = Theme.of(draft.board)
    return theme_key(its_own.title) == theme_key(theme.title) or not set(its_own.words).isdisjoint(
        theme.words
    )


def unconfirmed_rulings(draft: Draft) -> dict[str, bool]:
    forms = (form for each in draft.freed_forms.values() for form in each)
    return dict.fromkeys(forms, True) | dict(draft.rulings)


def keep_made(change: Change, job: Job, draft: Draft) -> int:
    """Save a job's board as a draft, in the place of any that the job remakes. Returns the draft's id."""
    # That may have been published or deleted since the job began.
    old = drafts.by_id(change.db, job.draft_id, job.owner) if job.draft_id else None
    draft_id = old.id if old else keep_draft(change.db, draft)
    is_sent_twice = old and job.wanted > 1 and old.board.rows == draft.board.rows
    if old and not is_sent_twice:
        new = replace(draft, id=old.id, set_key=old.set_key, set_place=old.set_place)
        drafts.save(change.db, _in_place_of(change.db, old, new, job))
    drafts.set_made_from(change.db, draft_id, job.request)
    return draft_id


def keep_set(change: Change, job: Job, made: Sequence[Draft]) -> list[int]:
    """Save a job's set, in the place of any that the job remakes. Returns the drafts' ids.

    An old set stays if the new one has none of its words, for that is another list and no correction.
    """
    old = drafts.by_id(change.db, job.draft_id, job.owner) if job.draft_id else None
    its_set = drafts.bundle_of(change.db, old).drafts if old else []
    old_words = {word for each in its_set for word in each.board.words}
    if old and any(old_words.intersection(each.board.words) for each in made):
        with_decoys = [] if Order.from_json(job.request).no_decoys else its_set
        rulings = {word: fits for each in with_decoys for word, fits in each.rulings.items()}
        forms = {word: freed for each in with_decoys for word, freed in each.freed_forms.items()}
        old = replace(old, rulings=rulings, freed_forms=forms)
        made = [_in_place_of(change.db, old, each, job) for each in made]
        for each in its_set:
            drafts.remove(change.db, each.id)
    draft_ids = [keep_draft(change.db, each) for each in made]
    for draft_id in draft_ids:
        drafts.set_made_from(change.db, draft_id, job.request)
    return draft_ids


def _in_place_of(db: Connection, old: Draft, new: Draft, job: Job) -> Draft:
    """The new draft, with the old one's unconfirmed rulings, byline, note and twists."""
    board = with_rulings(db, new.board, new.reviewed, new.owner)
    if not is_of_theme(old, Order.from_json(job.request).theme):
        return replace(new, board=board)
    ruled = unconfirmed_rulings(old)
    board = board.forgiving(fitting(ruled)).charging(board.also_fits.intersection(ruled) - fitting(ruled))
    # What a spreadsheet's row gave, that row may take away.
    row = drafts.made_from(db, old.id) if job.wanted == 1 and not job.is_set else None
    byline, note = (
        "" if row and text in (row.theme.byline, row.theme.note) else text
        for text in (old.board.byline, old.board.note)
    )
    board = replace(board, byline=board.byline or byline, note=board.note or note)
    twists = {each.tiles: each.twist for each in old.board.annotated}
    board = board.with_answers(
        replace(each, twist=twists.get(word, "")) for word, each in board.answers.items()
    )
    return replace(new, board=board, rulings=old.rulings, freed_forms=old.freed_forms)
