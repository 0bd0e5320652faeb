"""Changing what the owner has chosen for the site."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from crumble.formats.owner_choices import CHOICES, NONE, OwnerChoices
from crumble.owners import Actor
from crumble.services.desk import owner_pictures
from crumble.services.desk.calendar_choices import store_and_rearrange
from crumble.services.desk.calendar_warnings import about_players
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.owner_pictures import Drawn
from crumble.services.desk.questions import Question
from crumble.services.site import Site
from crumble.storage import owner_choices


@dataclass(kw_only=True)
class Preview(Question):
    """A change that has not been made, with what is needed to show how the site would look."""

    choices: OwnerChoices
    drawn: Drawn | None

    @property
    def sentences(self) -> list[str]:
        return [*self.facts, self.remark] if self.remark else list(self.facts)


async def change_choices(
    site: Site, who: Actor, wanted: Mapping[str, Any], agreed: str | None, *, logo: bytes | None = None
) -> list[str]:
    """Change the fields of `OwnerChoices` that `wanted` names. Returns what was done, as sentences.

    `logo` is a checked one, or empty to remove the present one. Until it is agreed, this does all the same
    work, undoes it and raises a `Preview`, so it refuses whatever the real change would.
    """
    if logo is not None:
        wanted = {**wanted, "logo": owner_pictures.fingerprint(logo)}
    drawn = await owner_pictures.draw(site, wanted, logo)

    def apply(change: Change) -> list[str]:
        before = owner_choices.read(change.db)
        after = replace(before, **wanted)
        changed = [field for field in CHOICES if getattr(before, field) != getattr(after, field)]
        if not changed:
            return []
        is_undo = {field: _as_typed(after, field) for field in changed} == owner_choices.read_undo(change.db)
        effects = store_and_rearrange(change, before, after, is_undo=is_undo)
        owner_choices.store_undo(change.db, {field: _as_typed(before, field) for field in changed})
        owner_pictures.store(change.db, before, after, drawn)
        facts = [*(_difference(before, after, field) for field in changed), *effects.sentences]
        if before.loose_ends and not after.loose_ends:
            facts.append(
                "Nobody can start a game of Loose Ends. Tables that have begun can still be finished."
            )
        remark = ""
        if effects.players:
            facts.append("A board that has been played leaves the calendar.")
            remark = about_players(effects.players)
        preview = Preview("Change the site?", facts, "Change the site", remark, choices=after, drawn=drawn)
        preview.ask(agreed)
        change.log(" ".join(["Changed the site.", *preview.sentences]))
        return preview.sentences

    return await make_change(site, who, apply)


async def how_to_undo(site: Site) -> dict[str, str]:
    """The old value of each choice that the last change replaced, as it would be typed."""
    return await site.database.read(owner_choices.read_undo)


def in_words(choices: OwnerChoices) -> dict[str, str]:
    """Each choice under its label."""
    typed = {choice.label: _as_typed(choices, field) for field, choice in CHOICES.items()}
    return typed | ({CHOICES["logo"].label: "your own"} if choices.logo else {})


def _as_typed(choices: OwnerChoices, field: str) -> str:
    value = getattr(choices, field)
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value) or NONE


def _difference(before: OwnerChoices, after: OwnerChoices, field: str) -> str:
    """A sentence for one change. It has the old value too, so that the audit log shows the way back."""
    if field == "logo":
        return f"Logo: {'added' if not before.logo else 'replaced' if after.logo else 'removed'}."
    return f"{CHOICES[field].label}: from “{_as_typed(before, field)}” to “{_as_typed(after, field)}”."
