"""Setting a table, joining it, leaving it, and giving seats to the computer."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.errors import NotFound, Refusal
from crumble.loose_ends.computer import Strength
from crumble.loose_ends.game import replay
from crumble.loose_ends.table import Seat, Seats, Table, clean_name
from crumble.loose_ends.tiles import new_deal
from crumble.services.loose_ends import threads
from crumble.services.loose_ends.tables import ID_BYTES, Sitting, find_table, sit_at, until_stored
from crumble.services.site import Site, Visitor
from crumble.services.tokens import digest, new_token
from crumble.storage import loose_ends, players

MOST_OPEN_GAMES = 10


class Kind(StrEnum):
    HERE = "here"
    FRIEND = "friend"
    COMPUTER = "computer"


class WantedSeat(NamedTuple):
    kind: Kind
    name: str
    strength: Strength

    def taken(self, host: int) -> Seat:
        if self.kind is Kind.HERE:
            return Seat(host, clean_name(self.name))
        return Seat(strength=self.strength if self.kind is Kind.COMPUTER else None)


async def set_table(
    site: Site, visitor: Visitor, wanted: Sequence[WantedSeat], explain_yourself: bool, request_id: str = ""
) -> Sitting:
    """The same request, sent again with its `request_id`, gets the same table."""
    deal = new_deal(len(wanted), threads.chance)
    if not any(seat.kind is Kind.HERE for seat in wanted):
        raise Refusal("Keep at least one seat for yourself.")
    # The device's secret makes the id unguessable, however poor the request's own id is.
    request = (visitor.device, request_id or new_token(), list(wanted), explain_yourself)
    table_id = digest(json.dumps(request))[: 2 * ID_BYTES]

    def store(connection: Connection) -> Sitting:
        host = players.hold_player(connection, visitor.device, site.clock())
        if earlier := loose_ends.load(connection, table_id):
            if not earlier.has(host):
                raise Refusal("You have left the table that this request set. Send a new request_id.")
            return Sitting(earlier, host)
        _check_room(connection, host)
        seats = tuple(seat.taken(host) for seat in wanted)
        table = Table(table_id, 0, explain_yourself, seats, replay(deal))
        loose_ends.add(connection, table, deal, site.clock())
        return Sitting(table, host)

    return await site.database.write(store)


async def set_again(site: Site, visitor: Visitor, table_id: str, request_id: str = "") -> Sitting:
    """A new game like an earlier one. Friends are invited afresh."""
    table, player = await sit_at(site, visitor, table_id)

    def kind(seat: Seat) -> Kind:
        if seat.player == player:
            return Kind.HERE
        return Kind.COMPUTER if seat.strength and seat.player is None else Kind.FRIEND

    wanted = [WantedSeat(kind(seat), seat.name, seat.strength or Strength.EASY) for seat in table.seats]
    return await set_table(site, visitor, wanted, table.explain_yourself, request_id)


async def join(site: Site, visitor: Visitor, table_id: str, name: str) -> Sitting:
    """Take the first free seat. Someone who already has a seat keeps it, so a retry takes no second one."""

    async def attempt() -> Sitting:
        table, known = await find_table(site, visitor, table_id)
        if known is not None and table.has(known):
            return Sitting(table, known)

        def store(connection: Connection) -> Sitting:
            guest = players.hold_player(connection, visitor.device, site.clock())
            _check_room(connection, guest)
            seats = table.joined_by(guest, name)
            return Sitting(loose_ends.reseat(connection, table, seats, site.clock()), guest)

        return await site.database.write(store)

    return await until_stored(attempt)


async def hand_over(site: Site, visitor: Visitor, table_id: str, seat: int) -> Sitting:
    return await _reseat(site, visitor, table_id, lambda table, player: table.handed_over(player, seat))


async def take_back(site: Site, visitor: Visitor, table_id: str, seat: int) -> Sitting:
    return await _reseat(site, visitor, table_id, lambda table, player: table.taken_back(player, seat))


async def leave(site: Site, visitor: Visitor, table_id: str) -> None:
    """Someone with no seat there has left already, and is sending this again."""
    with suppress(NotFound):
        await _reseat(site, visitor, table_id, Table.left_by)


async def _reseat(
    site: Site, visitor: Visitor, table_id: str, change: Callable[[Table, int], Seats]
) -> Sitting:
    async def attempt() -> Sitting:
        table, player = await sit_at(site, visitor, table_id)
        seats = change(table, player)
        changed = await site.database.write(lambda db: loose_ends.reseat(db, table, seats, site.clock()))
        return Sitting(changed, player)

    return await until_stored(attempt)


def _check_room(connection: Connection, player: int) -> None:
    """The caller holds the player, so that two new games cannot both pass the limit."""
    if loose_ends.count_open(connection, player) >= MOST_OPEN_GAMES:
        raise Refusal(f"You can have {MOST_OPEN_GAMES} games open at once. Finish or leave one first.")
