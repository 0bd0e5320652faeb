"""Making several devices one player, with no account."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.errors import Refusal
from crumble.services import guess_limits, player_data
from crumble.services.pairing_codes import CodeKind, new_code, read_code
from crumble.services.site import Site, Visitor
from crumble.services.tokens import digest
from crumble.storage import pairing_codes, player_games, players
from crumble.storage.player_games import Merged

PAIRING_CODE_LIFE = timedelta(minutes=10)
GUESS_WINDOW = timedelta(minutes=10)
WRONG_GUESSES_PER_DEVICE = 10
# A guesser can get a fresh cookie at will, so each network has a limit too. It is high because a whole school
# may share one address.
WRONG_GUESSES_PER_NETWORK = 200

_WRONG_CODE = {
    CodeKind.PAIRING: "That code is mistyped, used or out of date. Check it, or get a new one.",
    CodeKind.RECOVERY: "That recovery code is mistyped, or has been replaced or erased.",
}


class Keys(NamedTuple):
    """The ways in to a player's progress: their devices, and their recovery code."""

    devices: int
    recovery_code_made_at: datetime | None


async def keys_of(site: Site, visitor: Visitor) -> Keys:
    def read(connection: Connection) -> Keys:
        player = players.player_to_read(connection, visitor.device)
        return Keys(
            players.count_devices(connection, player) or 1, pairing_codes.recovery_made_at(connection, player)
        )

    return await site.database.peek(read)


async def issue_code(site: Site, visitor: Visitor, kind: CodeKind) -> str:
    """A new code, which ends the player's earlier ones of its kind."""
    code, now = new_code(kind), site.clock()
    expires_at = now + PAIRING_CODE_LIFE if kind is CodeKind.PAIRING else None

    def store(connection: Connection) -> None:
        pairing_codes.replace(
            connection, players.hold_player(connection, visitor.device, now), digest(code), now, expires_at
        )

    await site.database.write(store)
    return code


async def add_recovery_code(site: Site, visitor: Visitor) -> str:
    """A new code that ends no other until it is confirmed, so a lost reply leaves the old one working."""
    code, now = new_code(CodeKind.RECOVERY), site.clock()

    def store(connection: Connection) -> None:
        player = players.hold_player(connection, visitor.device, now)
        pairing_codes.add(connection, player, digest(code), now, expires_at=None)

    await site.database.write(store)
    return code


async def confirm_recovery_code(site: Site, visitor: Visitor, typed: str) -> None:
    """End a player's earlier recovery codes, now that they have seen this one."""
    code, now = read_code(typed), site.clock()

    def end_earlier(connection: Connection) -> None:
        player = players.hold_player(connection, visitor.device, now)
        if len(code) != CodeKind.RECOVERY or pairing_codes.player_of(connection, digest(code), now) != player:
            raise Refusal(_WRONG_CODE[CodeKind.RECOVERY])
        pairing_codes.end_earlier_recovery_codes(connection, player, digest(code))

    await site.database.write(end_earlier)


async def pair(site: Site, visitor: Visitor, network: str, typed: str) -> Merged:
    """Merge the visitor, and any devices already paired to theirs, with the player whose code it is.

    Sending the same code again is answered as a success, since the first reply may have been lost.
    """
    code = read_code(typed)
    kind = CodeKind(len(code))
    # The device's limit comes first, so that one browser cannot use up its whole network's.
    async with (
        guess_limits.guess(
            site, f"{kind.name} device {visitor.device}", WRONG_GUESSES_PER_DEVICE, GUESS_WINDOW
        ),
        guess_limits.guess(site, f"{kind.name} network {network}", WRONG_GUESSES_PER_NETWORK, GUESS_WINDOW),
    ):
        merged = await site.database.write(lambda db: _join(db, visitor.device, code, site.clock()))
    if merged is None:
        raise Refusal(
            "This device already shares the progress that the code is for. There is nothing to link."
        )
    return merged


def _join(connection: Connection, device: str, code: str, now: datetime) -> Merged | None:
    kind = CodeKind(len(code))
    while theirs := pairing_codes.player_of(connection, digest(code), now):
        mine = players.ensure_player(connection, device, now)
        if mine == theirs:
            return _paired_before(connection, device, code)
        # Whoever held the locks before us may have spent the code, or merged or erased either player.
        if (
            players.lock(connection, mine, theirs)
            and pairing_codes.player_of(connection, digest(code), now) == theirs
            and players.player_of(connection, device) == mine
        ):
            if kind is CodeKind.PAIRING:
                pairing_codes.end_pairing_code(connection, theirs)
            merged = player_data.merge(connection, mine, theirs)
            pairing_codes.record_pairing(connection, device, digest(code), merged)
            return merged
    if kind is CodeKind.PAIRING and (as_before := _paired_before(connection, device, code)):
        return as_before
    raise Refusal(_WRONG_CODE[kind])


def _paired_before(connection: Connection, device: str, code: str) -> Merged | None:
    set_aside = pairing_codes.set_aside_by_pairing(connection, device, digest(code))
    if set_aside is None:
        return None
    return Merged(player_games.count(connection, players.player_to_read(connection, device)), *set_aside)


async def join_strays(site: Site, device: str, strays: Iterable[str]) -> None:
    """Make one device of the tokens that a browser sent together.

    Each of them goes on working, even one that has stored nothing yet, because a move made under it may still
    be on its way. That also makes it safe for replies to be lost, or to arrive in any order.
    """

    def join(stray: str, connection: Connection) -> None:
        mine, theirs = players.hold_players(connection, [device, stray], site.clock())
        if mine != theirs:
            pairing_codes.move_pairing_code(connection, theirs, mine)
            player_data.merge(connection, theirs, mine)
        players.count_as_one(connection, device, stray)

    for stray in strays:
        await site.database.write(partial(join, stray))


async def unpair_this_device(site: Site, visitor: Visitor) -> None:
    """Make this device a new player. The progress stays with the others."""

    def leave(connection: Connection) -> None:
        if players.player_of(connection, visitor.device) is None:
            return  # It has left already, and the reply was lost.
        player = players.hold_player(connection, visitor.device, site.clock())
        if players.count_devices(connection, player) == 1:
            raise Refusal("No other device is linked, so unlinking this one would lose your progress.")
        pairing_codes.end_pairing_code(connection, player)
        players.remove_device(connection, visitor.device)

    await site.database.write(leave)


async def unpair_other_devices(site: Site, visitor: Visitor) -> None:
    def stay_alone(connection: Connection) -> None:
        player = players.hold_player(connection, visitor.device, site.clock())
        pairing_codes.end_pairing_code(connection, player)
        players.remove_other_devices(connection, player, visitor.device)

    await site.database.write(stay_alone)
