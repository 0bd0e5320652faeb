"""Giving a name on a shared link, and making way for the next player on the same device."""

from sqlalchemy import Connection

from crumble.errors import Refusal
from crumble.services.site import Site, Visitor
from crumble.sharing.services.progress import NoSuchLink
from crumble.sharing.storage import links, player_names
from crumble.sharing.storage.links import SharedLink
from crumble.storage import players
from crumble.typed_names import clean_name

MOST_NAMES = 500


async def give_name(site: Site, visitor: Visitor, link: SharedLink, typed: str) -> None:
    """Store the name that a player gives on a link. A second takes the place of the first."""
    if not link.asks_names:
        raise Refusal("This link does not ask for names.")
    name = clean_name(typed)
    if not name:
        raise Refusal("Give a first name or a nickname.")

    def store(connection: Connection) -> None:
        player = players.hold_player(connection, visitor.device, site.clock())
        if not links.hold(connection, link.id):
            raise NoSuchLink
        is_new = player_names.of_player(connection, link.id, player) is None
        if is_new and player_names.count(connection, link.id) >= MOST_NAMES:
            raise Refusal(f"This link is full: it takes {MOST_NAMES} names. Ask whoever gave it to you.")
        player_names.give(connection, link.id, player, name)

    await site.database.write(store)


async def start_afresh(site: Site, visitor: Visitor, link: SharedLink, name_id: int) -> None:
    """Leave a name and its games in the link's results, as those of a player who has no device.

    All else on the device stays as it is. A retry names the same `name_id`, and so does nothing.
    """

    def store(connection: Connection) -> None:
        player = players.hold_player(connection, visitor.device, site.clock())
        links.hold(connection, link.id)
        given = player_names.of_player(connection, link.id, player)
        if given and given.id == name_id:
            player_names.hand_over(connection, link.id, player, players.add(connection, site.clock()))

    await site.database.write(store)
