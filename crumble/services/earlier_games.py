"""Handing a browser the games of its earlier tokens: those in cookies that a sibling site could have planted.

We cannot tell who else holds such a token, so the browser never plays under one. Its games go to the
browser's own new token, and it then stops working. That leaves a planter with nothing, unless the player has
another device or a recovery code, which would go on seeing every game. Then only the player can say whether
those are theirs, so the player is asked.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.services import player_data
from crumble.services.site import Site
from crumble.storage import earlier_games, pairing_codes, players
from crumble.storage.earlier_games import EarlierGames

# Each costs a transaction. Any beyond these wait for the next request.
HANDED_OVER_AT_ONCE = 20


class Found(NamedTuple):
    """What a browser's earlier tokens lead to."""

    offers: Sequence[EarlierGames] = ()
    """Those that it has not been handed, the likeliest to be its own first."""
    spent: frozenset[str] = frozenset()
    """The devices that lead nowhere."""
    is_undecided: bool = False
    """There are offers, and the browser has stored nothing under a token of its own."""


async def note_https(site: Site) -> None:
    """Record that the site is on HTTPS.

    No device made from now on is handed over, so nobody can make one in order to plant it.
    """
    await site.database.write(lambda db: earlier_games.note_https(db, site.clock()))


async def hand_over_unshared(site: Site, own: Sequence[str], earlier: Sequence[str]) -> Found:
    """Hand over what needs no question, and say what is left.

    `own` are the devices that the browser has sent back, so no lost reply can take the games with it.
    """
    found, has_finished = await site.database.peek(partial(_look, own, earlier))
    unshared = [each.device for each in found.offers if not each.are_shared]
    # A settled history is not added to unasked, or a planter could put games of theirs into it.
    if not own or not unshared or has_finished:
        return found
    for device in unshared[:HANDED_OVER_AT_ONCE]:
        await site.database.write(partial(_hand_over, site, own[0], device, False))
    found, _ = await site.database.peek(partial(_look, own, earlier))
    return found


async def accept(site: Site, device: str, offer: EarlierGames) -> None:
    """Hand over games that the player has said are theirs. Other devices and codes go on working."""
    await site.database.write(partial(_hand_over, site, device, offer.device, True))


async def decline(site: Site, device: str) -> None:
    """Give the browser a player of its own.

    A browser that has a player is not asked again. The offers stay, in case this was a slip.
    """
    await site.database.write(lambda db: players.ensure_player(db, device, site.clock()))


def _look(own: Sequence[str], earlier: Sequence[str], connection: Connection) -> tuple[Found, bool]:
    """What the earlier tokens lead to; and, if there are offers, whether the browser has finished a game."""
    known = earlier_games.known_among(connection, [*own, *earlier])
    mine = {known[each].player for each in own if each in known}
    theirs = {known[each].player: each for each in earlier if each in known and known[each].before_https}
    offers = [earlier_games.describe(connection, theirs[player], player) for player in theirs.keys() - mine]
    offers.sort(key=lambda each: (each.are_shared, -each.games, each.device))
    found = Found(offers, frozenset(earlier).difference(known), is_undecided=bool(offers) and not mine)
    return found, bool(offers) and earlier_games.any_finished(connection, mine)


def _hand_over(site: Site, device: str, earlier: str, even_if_shared: bool, connection: Connection) -> None:
    mine = players.ensure_player(connection, device, site.clock())
    theirs = players.player_of(connection, earlier)
    if theirs is None or theirs == mine:
        return
    # Whoever held the locks before us may have handed it over, or shared it. The next request looks again.
    if not players.lock(connection, mine, theirs):
        return
    now_known = earlier_games.known_among(connection, [device, earlier])
    if now_known.get(earlier) != (theirs, True) or players.player_of(connection, device) != mine:
        return
    if not even_if_shared and earlier_games.describe(connection, earlier, theirs).are_shared:
        return
    pairing_codes.end_pairing_code(connection, theirs)
    players.remove_device(connection, earlier)
    pairing_codes.move_pairing_code(connection, mine, theirs)
    player_data.merge(connection, mine, theirs)
