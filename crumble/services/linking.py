"""Making several devices one player, with no account."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.errors import Refusal
from crumble.services import guess_limits, player_data
from crumble.services.linking_codes import CodeKind, new_code, read_code
from crumble.services.site import Site, Visitor
from crumble.services.tokens import digest
from crumble.storage import linking_codes, players
from crumble.storage.player_games import Merged

LINK_CODE_LIFE = timedelta(minutes=10)
GUESS_WINDOW = timedelta(minutes=10)
WRONG_GUESSES_PER_DEVICE = 10
# A guesser can get a fresh cookie at will, so each network has a limit too. It is high because a whole school
# may share one address.
WRONG_GUESSES_PER_NETWORK = 200

_WRONG_CODE = {
    CodeKind.LINK: "That code is mistyped, used or out of date. Check it, or get a new one.",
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
            players.count_devices(connection, player) or 1, linking_codes.recovery_made_at(connection, player)
        )

    return await site.database.peek(read)


async def issue_code(site: Site, visitor: Visitor, kind: CodeKind) -> str:
    """A new code, which ends the player's earlier ones of its kind."""
    code, now = new_code(kind), site.clock()
    expires_at = now + LINK_CODE_LIFE if kind is CodeKind.LINK else None

    def store(connection: Connection) -> None:
        linking_codes.replace(
            connection, players.hold_player(connection, visitor.device, now), digest(code), now, expires_at
        )

    await site.database.write(store)
    return code


async def link(site: Site, visitor: Visitor, network: str, typed: str) -> Merged:
    """Merge the visitor, and any devices already linked to theirs, with the owner of a code."""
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
    while owner := linking_codes.owner(connection, digest(code), now):
        mine = players.ensure_player(connection, device, now)
        if mine == owner:
            return None
        # Whoever held the locks before us may have spent the code, or merged or erased either player.
        if (
            players.lock(connection, mine, owner)
            and linking_codes.owner(connection, digest(code), now) == owner
            and players.player_of(connection, device) == mine
        ):
            if kind is CodeKind.LINK:
                linking_codes.end_link_code(connection, owner)
            return player_data.merge(connection, mine, owner)
    raise Refusal(_WRONG_CODE[kind])


async def unlink_this_device(site: Site, visitor: Visitor) -> None:
    """It starts afresh, and the progress stays with the others."""

    def leave(connection: Connection) -> None:
        player = players.hold_player(connection, visitor.device, site.clock())
        if players.count_devices(connection, player) == 1:
            raise Refusal("No other device is linked, so unlinking this one would lose your progress.")
        linking_codes.end_link_code(connection, player)
        players.remove_device(connection, visitor.device)

    await site.database.write(leave)


async def unlink_other_devices(site: Site, visitor: Visitor) -> None:
    def stay_alone(connection: Connection) -> None:
        player = players.hold_player(connection, visitor.device, site.clock())
        linking_codes.end_link_code(connection, player)
        players.remove_other_devices(connection, player, visitor.device)

    await site.database.write(stay_alone)
