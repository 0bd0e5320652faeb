"""Setting a table or its rematch, joining it, leaving it, and giving seats to the computer."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.errors import NotFound, Refusal
from crumble.loose_ends import storage
from crumble.loose_ends.rules.computer import Strength
from crumble.loose_ends.rules.game import replay
from crumble.loose_ends.rules.table import Seat, Seats, Table
from crumble.loose_ends.rules.tiles import new_deal
from crumble.loose_ends.services import threads
from crumble.loose_ends.services.tables import ID_BYTES, Sitting, find_table, sit_at, until_stored
from crumble.loose_ends.storage import Overtaken
from crumble.services.site import Site, Visitor
from crumble.services.tokens import digest, new_token
from crumble.storage import owner_choices, players
from crumble.typed_names import clean_name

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
    return await _deal(site, visitor, wanted, explain_yourself, request_id)


async def set_again(site: Site, visitor: Visitor, table_id: str, request_id: str = "") -> Sitting:
    """A new game like an earlier one. Among friends, the first to ask deals it, and the others join it."""

    async def attempt() -> Sitting:
        earlier, player = await sit_at(site, visitor, table_id)
        if offer := earlier.rematch_for(player):
            rematch = await site.database.read(lambda db: storage.load(db, offer.id, site.clock()))
            if rematch is None or not (rematch.has(player) or rematch.open_seats):
                raise Overtaken
            return await _sit_down(site, visitor, rematch, lambda guest: rematch.rejoined_by(guest, earlier))
        wanted = [_wanted_again(seat, player) for seat in earlier.seats]
        among_friends = any(seat.player not in (None, player) for seat in earlier.seats)
        rematch_of = earlier if among_friends else None
        return await _deal(site, visitor, wanted, earlier.explain_yourself, request_id, rematch_of)

    return await until_stored(attempt)


async def join(site: Site, visitor: Visitor, table_id: str, name: str) -> Sitting:
    async def attempt() -> Sitting:
        table, _ = await find_table(site, visitor, table_id)
        return await _sit_down(site, visitor, table, lambda guest: table.joined_by(guest, name))

    return await until_stored(attempt)


async def hand_over(site: Site, visitor: Visitor, table_id: str, seat: int) -> Sitting:
    return await _reseat(site, visitor, table_id, lambda table, player: table.handed_over(player, seat))


async def take_back(site: Site, visitor: Visitor, table_id: str, seat: int) -> Sitting:
    return await _reseat(site, visitor, table_id, lambda table, player: table.taken_back(player, seat))


async def leave(site: Site, visitor: Visitor, table_id: str) -> None:
    """Someone with no seat there has left already, and is sending this again."""
    with suppress(NotFound):
        await _reseat(site, visitor, table_id, Table.left_by)


def _wanted_again(seat: Seat, player: int) -> WantedSeat:
    if seat.player == player:
        return WantedSeat(Kind.HERE, seat.name, Strength.EASY)
    kind = Kind.COMPUTER if seat.strength and seat.player is None else Kind.FRIEND
    return WantedSeat(kind, "", seat.strength or Strength.EASY)


async def _deal(
    site: Site,
    visitor: Visitor,
    wanted: Sequence[WantedSeat],
    explain_yourself: bool,
    request_id: str,
    rematch_of: Table | None = None,
) -> Sitting:
    deal = new_deal(len(wanted), threads.chance)
    if not any(seat.kind is Kind.HERE for seat in wanted):
        raise Refusal("Keep at least one seat for yourself.")
    earlier_id = rematch_of.id if rematch_of else None
    # The device's secret makes the id unguessable, however poor the request's own id is.
    request = (visitor.device, request_id or new_token(), list(wanted), explain_yourself, earlier_id)
    table_id = digest(json.dumps(request))[: 2 * ID_BYTES]

    def store(connection: Connection) -> Sitting:
        host = players.hold_player(connection, visitor.device, site.clock())
        if dealt := storage.load(connection, table_id, site.clock()):
            if not dealt.has(host):
                raise Refusal("You have left the table that this request set. Send a new request_id.")
            return Sitting(dealt, host)
        if not owner_choices.read(connection).loose_ends:
            raise Refusal("This site starts no new games of Loose Ends.")
        if rematch_of:
            storage.claim_rematch(connection, rematch_of)
        _check_room(connection, host)
        seats = tuple(seat.taken(host) for seat in wanted)
        table = Table(table_id, 0, explain_yourself, seats, replay(deal), rematch_of=earlier_id)
        storage.add(connection, table, deal, site.clock())
        return Sitting(table, host)

    return await site.database.write(store)


async def _sit_down(
    site: Site, visitor: Visitor, table: Table, seats_with: Callable[[int], Seats]
) -> Sitting:
    """Someone who already has a seat keeps it, so a retry takes no second one."""

    def store(connection: Connection) -> Sitting:
        guest = players.hold_player(connection, visitor.device, site.clock())
        if table.has(guest):
            return Sitting(table, guest)
        _check_room(connection, guest)
        return Sitting(storage.reseat(connection, table, seats_with(guest), site.clock()), guest)

    return await site.database.write(store)


async def _reseat(
    site: Site, visitor: Visitor, table_id: str, change: Callable[[Table, int], Seats]
) -> Sitting:
    async def attempt() -> Sitting:
        table, player = await sit_at(site, visitor, table_id)
        seats = change(table, player)
        if seats == table.seats:  # a retry, which must not start the wait for a hand-over again
            return Sitting(table, player)
        changed = await site.database.write(lambda db: storage.reseat(db, table, seats, site.clock()))
        return Sitting(changed, player)

    return await until_stored(attempt)


def _check_room(connection: Connection, player: int) -> None:
    """The caller holds the player, so that two new games cannot both pass the limit."""
    if storage.count_open(connection, player) >= MOST_OPEN_GAMES:
        raise Refusal(f"You can have {MOST_OPEN_GAMES} games open at once. Finish or leave one first.")
