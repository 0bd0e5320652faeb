"""Changing what the owner has chosen for the site."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from crumble.services.desk.calendar_choices import rearrange_calendar
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.questions import Question
from crumble.services.site import Site
from crumble.storage import owner_choices
from crumble.storage.owner_choices import OwnerChoices

LABELS = {
    "name": "Name",
    "first_day": "First day",
    "shipped_boards": "Shipped boards",
    "encores": "Encores",
    "loose_ends": "Loose Ends",
    "accent": "Accent colour",
    "home_link": "Home link",
    "logo": "Logo",
}


async def change_choices(
    site: Site, who: str, wanted: Mapping[str, Any], agreed: str | None = None, *, dry_run: bool = False
) -> list[str]:
    """Change the fields of `OwnerChoices` that `wanted` names. Returns what was done, as sentences.

    A dry run does all the same work and then undoes it, so it refuses whatever the real change would.
    """

    def apply(change: Change) -> list[str]:
        before = owner_choices.read(change.db)
        after = replace(before, **wanted)
        if after == before:
            return []
        owner_choices.store(change.db, after)
        differences, effects = _differences(before, after), _carry_out(change, before, after)
        question = Question("Change the site?", [*differences, *effects], "Change the site")
        if dry_run:
            raise question
        if effects:
            question.ask(agreed)
        change.log(" ".join(["Changed the site.", *question.facts]))
        return list(question.facts)

    try:
        return await make_change(site, who, apply)
    except Question as question:
        if dry_run:
            return list(question.facts)
        raise


def _carry_out(change: Change, before: OwnerChoices, after: OwnerChoices) -> list[str]:
    """Bring the rest of the site into line with the new choices. Raises Refusal if a game would be stranded.

    Returns what players will notice. The same sentences are shown before the change and after it.
    """
    effects = rearrange_calendar(change, before, after)
    if before.loose_ends and not after.loose_ends:
        effects.append("Nobody can start a game of Loose Ends. Tables that have begun can still be finished.")
    return effects


def in_words(choices: OwnerChoices) -> dict[str, str]:
    """Each choice under its label, as it is printed and logged."""
    return {label: _value_in_words(getattr(choices, field)) for field, label in LABELS.items()}


def _value_in_words(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value) or "none"


def _differences(before: OwnerChoices, after: OwnerChoices) -> list[str]:
    """These give the old value too, so that the audit log holds what is needed to undo the change."""
    old, new = in_words(before), in_words(after)
    return [
        f"{label}: from “{old[label]}” to “{new[label]}”."
        for field, label in LABELS.items()
        if getattr(before, field) != getattr(after, field)
    ]
