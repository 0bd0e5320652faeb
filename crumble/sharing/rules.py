"""Who is holding a device on a shared link, and every way in which that can change.

    nobody ── give a name, or make a first move ──> an entrant ── start afresh ──> nobody
                                                     ╰─ mend the name

An *entrant* is one person on one link. A *player* is only a device, or several that are paired, and has one
entrant at a time on each link: its *holder*. Entrants' ids are never reused, and each request has the id that
its page was drawn for. So a stale page reaches nobody else, and one drawn for nobody can only begin anew.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from crumble.errors import Refusal
from crumble.typed_names import as_read, clean_name, is_blank

NOBODY = 0
"""The id that a page has while nobody holds the device."""


class Entrant(NamedTuple):
    """One person on one link. With the defaults, one who has yet to be stored."""

    id: int = NOBODY
    number: int = 0
    """From 1, in the order of joining the link. It never changes, and never passes to anyone else."""
    name: str = ""
    has_played: bool = False
    code: str = ""
    """The link's code when they last came in."""


class HandedOn(Refusal):
    def __init__(self) -> None:
        super().__init__("The player on this device has changed since this page was opened.")


def is_current(holder: Entrant | None, drawn_for: int) -> bool:
    """Whether a page may act. A first move from one that was drawn for nobody makes an entrant."""
    return drawn_for == (holder.id if holder else NOBODY)


def give_name(holder: Entrant | None, drawn_for: int, typed: str) -> Entrant:
    """The holder once a newcomer has given a name, or the holder has mended theirs."""
    name = read_name(typed)
    if holder and drawn_for == NOBODY and holder.name == name and not holder.has_played:
        return holder  # a retry
    if not is_current(holder, drawn_for):
        raise HandedOn
    return (holder or Entrant())._replace(name=name)


def leaves_to_start_afresh(holder: Entrant | None, drawn_for: int) -> bool:
    """Whether the holder makes way. If the page's own has gone already, nobody does, so a retry is safe."""
    return holder is not None and is_current(holder, drawn_for)


def leaves_on_pairing(joining: Entrant, there: Entrant) -> Entrant | None:
    """Which of two devices' holders makes way, with their result kept. None if they are one person."""
    if as_read(joining.name) == as_read(there.name):
        return None
    return there if joining.has_played and not there.has_played else joining


def read_name(typed: str) -> str:
    if name := clean_name(typed):
        return name
    raise Refusal("Give a first name or a nickname.")


def labels(entrants: Sequence[Entrant]) -> list[str]:
    """What the link's owner calls each. A name that could be taken for another's has its number too."""
    uses = Counter(as_read(each.name) for each in entrants)

    def label(entrant: Entrant) -> str:
        if is_blank(entrant.name):
            return f"Player {entrant.number}"
        read = as_read(entrant.name)
        is_clear = uses[read] == 1 and not re.search(r"player ?\d", read)
        return entrant.name if is_clear else f"{entrant.name} (player {entrant.number})"

    return list(map(label, entrants))
