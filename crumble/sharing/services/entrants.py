"""Giving a name on a shared link, and making way for the next player on the same device."""

from sqlalchemy import Connection

from crumble.errors import Refusal
from crumble.services.site import Site, Visitor
from crumble.sharing import rules
from crumble.sharing.services.progress import NoSuchLink
from crumble.sharing.storage import entrants, links
from crumble.sharing.storage.links import SharedLink
from crumble.storage import players

MOST_NAMES = 500


async def give_name(site: Site, visitor: Visitor, link: SharedLink, drawn_for: int, typed: str) -> None:
    """Store a newcomer's name, or mend that of the entrant for whom the page was drawn."""

    def store(connection: Connection) -> None:
        player = _hold(connection, site, visitor, link)
        holder = entrants.holder(connection, link.id, player)
        named = rules.give_name(holder, drawn_for, typed)
        if not (holder and holder.name):
            check_room_for_a_name(connection, link)
        if holder:
            entrants.change(connection, holder.id, name=named.name)
        else:
            entrants.add(connection, link.id, player, named.name)

    await site.database.write(store)


async def start_afresh(site: Site, visitor: Visitor, link: SharedLink, drawn_for: int) -> None:
    """Leave an entrant's games in the link's results. All else on the device stays as it is."""

    def store(connection: Connection) -> None:
        player = _hold(connection, site, visitor, link)
        if rules.leaves_to_start_afresh(entrants.holder(connection, link.id, player), drawn_for):
            entrants.make_way(connection, link.id, player)

    await site.database.write(store)


def check_room_for_a_name(connection: Connection, link: SharedLink) -> None:
    if not link.asks_names:
        raise Refusal("This link does not ask for names.")
    if entrants.count(connection, link.id, named=True) >= MOST_NAMES:
        raise Refusal(f"This link is full: it takes {MOST_NAMES} names. Ask whoever gave it to you.")


def _hold(connection: Connection, site: Site, visitor: Visitor, link: SharedLink) -> int:
    """The visitor's player. Nobody else can change them or the link until the transaction ends."""
    player = players.hold_player(connection, visitor.device, site.clock())
    if not links.hold(connection, link.id):
        raise NoSuchLink
    return player
