"""Reviewing a draft: which of the words that can be traced fit its theme, and which are decoys."""

from collections.abc import Mapping
from dataclasses import replace

from crumble.errors import Refusal
from crumble.making.review_sheet import SheetWord, review_sheet, words_to_review
from crumble.owners import Actor
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.drafts import existing_draft, open_draft
from crumble.services.desk.past_rulings import fitting, rulings_for
from crumble.services.desk.rulings import Reach, count_on_theme, rule, with_forms
from crumble.services.desk.slow_work import in_worker
from crumble.services.site import Site
from crumble.storage.desk import drafts
from crumble.storage.desk.drafts import Draft


async def sheet_of(site: Site, draft: Draft) -> list[SheetWord]:
    remembered = await site.database.read(lambda db: rulings_for(db, draft.board.theme, draft.owner))
    marked = set(draft.rulings).union(*draft.freed_forms.values())
    return await in_worker(review_sheet, draft.board, remembered, marked)


async def mark_words(site: Site, who: Actor, draft_id: int, fits_by_word: Mapping[str, bool]) -> Draft:
    """Save choices on the sheet. They reach no other board until it is confirmed."""
    seen = await open_draft(site, draft_id, who.owner)
    sheet = await in_worker(words_to_review, seen.board)
    if strangers := fits_by_word.keys() - sheet.keys():
        raise Refusal(f"{min(strangers)[:20]!r} is not on this board’s sheet.")
    forms_of = {word: await with_forms([word]) for word in fitting(fits_by_word)}

    def mark(change: Change) -> Draft:
        draft = before = existing_draft(change.db, draft_id, change.owner)
        for word, forms in forms_of.items():
            draft = _marked_as_fitting(draft, word, forms)
        for word in fits_by_word.keys() - forms_of.keys():
            draft = _marked_as_decoy(draft, word, rulings_for(change.db, draft.board.theme, draft.owner))
        if draft.board == before.board:
            return before
        draft = replace(draft, reviewed=False)
        drafts.save(change.db, draft)
        return draft

    return await make_change(site, who, mark)


def _marked_as_fitting(draft: Draft, word: str, forms: set[str]) -> Draft:
    """The draft with a word freed. Its forms are freed too, and noted, so that this can be undone."""
    # A form that another choice has freed is noted too: it must stay free if that choice is undone.
    freed = (forms - {word}) & draft.board.decoys.union(*draft.freed_forms.values())
    standing = {other: fits for other, fits in draft.rulings.items() if fits or other not in freed}
    return replace(
        draft,
        board=draft.board.forgiving({word, *freed}),
        rulings=standing | {word: True},
        freed_forms={**draft.freed_forms, word: sorted(freed)},
    )


def _marked_as_decoy(draft: Draft, word: str, remembered: Mapping[str, bool]) -> Draft:
    """The draft with a word charged, and the forms that it freed too, unless something else frees them."""
    others = {other: forms for other, forms in draft.freed_forms.items() if other != word}
    still_free = fitting({**remembered, **draft.rulings}).union(*others.values())
    charged = {word} | set(draft.freed_forms.get(word, ())) - still_free
    board = draft.board.charging(charged)
    return replace(draft, board=board, rulings={**draft.rulings, word: False}, freed_forms=others)


async def confirm_sheet(site: Site, who: Actor, draft_id: int) -> Reach:
    """Mark a draft as reviewed, so that it may be published, and give its rulings to its theme."""
    seen = await open_draft(site, draft_id, who.owner)
    forms = await with_forms(fitting(seen.rulings))
    free = fitting(dict.fromkeys(forms, True) | dict(seen.rulings))
    refunded = await site.database.read(lambda db: count_on_theme(db, seen.board.theme, free, seen.owner))

    def confirm(change: Change) -> Reach:
        draft = existing_draft(change.db, draft_id, change.owner)
        rulings = dict.fromkeys(forms if draft.rulings == seen.rulings else (), True) | dict(draft.rulings)
        drafts.save(change.db, replace(draft, reviewed=True, rulings={}, freed_forms={}))
        ruled = [
            f" {word} {'fits' if fits else 'is a decoy'}." for word, fits in sorted(draft.rulings.items())
        ]
        change.log(f"Confirmed the decoys of the draft “{draft.board.theme}”.{''.join(ruled)}")
        return rule(change, draft.board.theme, rulings, refunded if fitting(rulings) == free else None)

    return await make_change(site, who, confirm)
