"""Reviewing a draft: which of the words that can be traced fit its theme, and which are decoys."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace

from crumble.errors import Refusal
from crumble.making.review_sheet import SheetWord, review_sheet
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.drafts import (
    existing_draft,
    open_draft,
    save_draft,
)
from crumble.services.desk.past_rulings import fitting, rulings_for
from crumble.services.desk.rulings import Reach, rule, with_forms
from crumble.services.site import Site
from crumble.storage.desk.drafts import Draft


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
        draft = existing_draft(change.db, draft_id)
        board, free = draft.board, fitting(marks)
        charged = marks.keys() - free
        board = replace(
            board, also_fits=(board.also_fits | free) - charged, decoys=(board.decoys | charged) - free
        )
        if board != draft.board:
            draft = replace(draft, board=board, reviewed=False, rulings={**draft.rulings, **marks})
            save_draft(change, draft)
        return draft

    return await make_change(site, who, mark)


async def confirm_sheet(site: Site, who: str, draft_id: int) -> Reach:
    """The draft may now be published, and the rulings made on it belong to its theme."""
    seen = await open_draft(site, draft_id)
    forms = await with_forms(fitting(seen.rulings))

    def confirm(change: Change) -> Reach:
        draft = existing_draft(change.db, draft_id)
        rulings = dict.fromkeys(forms if draft.rulings == seen.rulings else (), True) | dict(draft.rulings)
        save_draft(change, replace(draft, reviewed=True, rulings={}))
        ruled = [
            f" {word} {'fits' if fits else 'is a decoy'}." for word, fits in sorted(draft.rulings.items())
        ]
        change.log(f"Confirmed the decoys of the draft “{draft.board.theme}”.{''.join(ruled)}")
        return rule(change, draft.board.theme, rulings)

    return await make_change(site, who, confirm)
