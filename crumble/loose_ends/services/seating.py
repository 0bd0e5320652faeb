"""Starting a match or its rematch, joining it, leaving it, and giving seats to the computer."""

import json
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.errors import NotFound, Refusal
from crumble.loose_ends import storage
from crumble.loose_ends.rules import seat_changes
from crumble.loose_ends.rules.computer import Strength
from crumble.loose_ends.rules.game import replay
from crumble.loose_ends.rules.match import Match
from crumble.loose_ends.rules.seats import Seat, Seats, SeatState, as_rematch, kept_for
from crumble.loose_ends.rules.tiles import check_seat_count, new_deal
from crumble.loose_ends.services import threads
from crumble.loose_ends.services.matches import ID_BYTES, Sitting, find_match, sit_at, until_stored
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

    def seat(self, host: int) -> Seat:
        if self.kind is Kind.HERE:
            return Seat(SeatState.TAKEN, host, clean_name(self.name))
        if self.kind is Kind.COMPUTER:
            return Seat(SeatState.COMPUTER, strength=self.strength)
        return Seat(SeatState.INVITED)


async def start_match(
    site: Site, visitor: Visitor, wanted: Sequence[WantedSeat], explain_yourself: bool, request_id: str
) -> Sitting:
    """Deal a new game. The same request, sent again with its `request_id`, gets the same match."""
    check_seat_count(len(wanted))
    if not any(seat.kind is Kind.HERE for seat in wanted):
        raise Refusal("Keep at least one seat for yourself.")
    match_id = _match_id(visitor, request_id, list(wanted), explain_yourself)

    def store(connection: Connection) -> Sitting:
        host = players.hold_player(connection, visitor.device, site.clock())
        seats = tuple(each.seat(host) for each in wanted)
        return _deal(connection, site, host, match_id, seats, explain_yourself, None)

    return await site.database.write(store)


async def set_again(site: Site, visitor: Visitor, match_id: str, request_id: str, offer_id: str) -> Sitting:
    """Deal a game like an earlier one. Among friends, the first to ask deals it, and the others join it.

    Given an `offer_id`, join that rematch or nothing.
    """

    async def attempt() -> Sitting:
        earlier, player = await sit_at(site, visitor, match_id)
        offer = earlier.rematch_for(player)
        if offer_id and not (offer and offer.id == offer_id):
            raise Refusal("That rematch is no longer on offer.")

        def store(connection: Connection) -> Sitting:
            if players.hold_player(connection, visitor.device, site.clock()) != player:
                raise Overtaken  # the device has just been paired
            if offer is None:
                seats, is_rematch = seat_changes.play_again(earlier, player)
                new_id, rematch_of = (
                    _match_id(visitor, request_id, earlier.id),
                    earlier if is_rematch else None,
                )
                return _deal(connection, site, player, new_id, seats, earlier.explain_yourself, rematch_of)
            rematch = storage.load(connection, offer.id, site.clock())
            if rematch is None or not (rematch.has(player) or kept_for(rematch.seats, player)):
                raise Overtaken
            return _sit_down(connection, site, player, rematch, "", None)

        return await site.database.write(store)

    return await until_stored(attempt)


async def join(site: Site, visitor: Visitor, match_id: str, name: str, beside: list[int] | None) -> Sitting:
    async def attempt() -> Sitting:
        match, _ = await find_match(site, visitor, match_id)

        def store(connection: Connection) -> Sitting:
            guest = players.hold_player(connection, visitor.device, site.clock())
            return _sit_down(connection, site, guest, match, name, beside)

        return await site.database.write(store)

    return await until_stored(attempt)


async def hand_over(site: Site, visitor: Visitor, match_id: str, seat: int) -> Sitting:
    return await _reseat(site, visitor, match_id, partial(seat_changes.hand_over, number=seat))


async def take_back(site: Site, visitor: Visitor, match_id: str, seat: int) -> Sitting:
    return await _reseat(site, visitor, match_id, partial(seat_changes.take_back, number=seat))


# What follows succeeds if the seat or the match has gone already, since that is what was asked for.


async def leave(site: Site, visitor: Visitor, match_id: str, seat: int | None) -> None:
    with suppress(NotFound):
        await _reseat(site, visitor, match_id, partial(seat_changes.leave, number=seat))


async def end(site: Site, visitor: Visitor, match_id: str, seats: Collection[int]) -> None:
    with suppress(NotFound):
        await _reseat(site, visitor, match_id, partial(seat_changes.end, numbers=seats))


async def decline(site: Site, visitor: Visitor, match_id: str, seat: int) -> None:
    with suppress(NotFound):
        await _reseat(site, visitor, match_id, partial(seat_changes.decline, number=seat), if_kept=True)


def _match_id(visitor: Visitor, request_id: str, *asked: object) -> str:
    # The device's secret makes the id unguessable, however poor the request's own id is.
    return digest(json.dumps((visitor.device, request_id or new_token(), *asked)))[: 2 * ID_BYTES]


def _deal(
    connection: Connection,
    site: Site,
    host: int,
    match_id: str,
    seats: Seats,
    explain_yourself: bool,
    rematch_of: Match | None,
) -> Sitting:
    if dealt := storage.load(connection, match_id, site.clock()):
        if not dealt.has(host):
            raise Refusal("You have left the table that this request set. Send a new request_id.")
        return Sitting(dealt, host)
    if not owner_choices.read(connection).loose_ends:
        raise Refusal("This site starts no new games of Loose Ends.")
    deal = new_deal(len(seats), threads.chance)
    match = Match(match_id, 0, explain_yourself, seats, replay(deal))
    if rematch_of:
        storage.claim_rematch(connection, rematch_of)
        match = replace(match, seats=as_rematch(seats, rematch_of.seats), rematch_of=rematch_of.id)
    _check_room(connection, host)
    storage.add(connection, match, deal, site.clock())
    return Sitting(match, host)


def _sit_down(
    connection: Connection, site: Site, guest: int, match: Match, name: str, beside: list[int] | None
) -> Sitting:
    seats = seat_changes.join(match, guest, name, beside)
    if seats == match.seats:
        return Sitting(match, guest)
    if not match.has(guest):
        _check_room(connection, guest)
    return Sitting(storage.reseat(connection, match, seats, site.clock()), guest)


async def _reseat(
    site: Site, visitor: Visitor, match_id: str, change: Callable[[Match, int], Seats], if_kept: bool = False
) -> Sitting:
    async def attempt() -> Sitting:
        match, player = await sit_at(site, visitor, match_id, if_kept)
        seats = change(match, player)
        if seats == match.seats:  # a retry, which must not start the wait for a hand-over again
            return Sitting(match, player)
        changed = await site.database.write(lambda db: storage.reseat(db, match, seats, site.clock()))
        return Sitting(changed, player)

    return await until_stored(attempt)


def _check_room(connection: Connection, player: int) -> None:
    """Refuse a game past the limit. The caller holds the player, so that two cannot both pass it."""
    if storage.count_open(connection, player) >= MOST_OPEN_GAMES:
        raise Refusal(f"You can have {MOST_OPEN_GAMES} games open at once. Finish or leave one first.")
