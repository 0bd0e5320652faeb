"""A player's side of appeals: making one, and hearing of refunds and of appeals turned down."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.errors import Refusal
from crumble.services.play import has_played, open_game
from crumble.services.site import Site, Visitor
from crumble.storage import games, players
from crumble.storage.desk import appeals, refunds
from crumble.storage.desk.appeals import TurnedDown
from crumble.storage.desk.refunds import Refund
from crumble.storage.stored_boards import DayOrCode


class News(NamedTuple):
    """The rulings that a player has yet to see."""

    refunds: list[Refund]
    turned_down: list[TurnedDown]


async def appeal(site: Site, visitor: Visitor, day: DayOrCode, word: str) -> list[str]:
    """Say that a charged word fits the theme. Returns all the words appealed in this game."""
    # A retry may come after the word has been refunded, or its game set aside.
    if word in (appealed := await appealed_words(site, visitor, day)):
        return appealed
    if word not in (await open_game(site, visitor, day)).game.charged:
        raise Refusal("Only a word that you are charged for on this board can be appealed.")

    def store(connection: Connection) -> None:
        # Pairing may just have put another game in this one's place, so it is looked up with its player held.
        players.hold_player(connection, visitor.device, site.clock())
        progress = games.progress(connection, day, visitor.device)
        if progress and progress.game_id:
            appeals.add(connection, progress.game_id, word, site.clock())

    await site.database.write(store)
    return await appealed_words(site, visitor, day)


async def appealed_words(site: Site, visitor: Visitor, day: DayOrCode) -> list[str]:
    game_id = (await open_game(site, visitor, day)).game_id
    return await site.database.peek(lambda db: appeals.words_of(db, game_id)) if game_id else []


async def turned_down(site: Site, visitor: Visitor) -> list[TurnedDown]:
    return await site.database.read(lambda db: appeals.turned_down(db, visitor.device))


async def turned_down_on(site: Site, visitor: Visitor, day: DayOrCode) -> list[TurnedDown]:
    game_id = (await open_game(site, visitor, day)).game_id
    return [each for each in await turned_down(site, visitor) if each.game_id == game_id]


async def untold_news(site: Site, visitor: Visitor) -> News:
    if not await has_played(site, visitor):  # every page of a first visit asks
        return News([], [])
    return await site.database.read(lambda db: _untold(db, visitor.device))


async def acknowledge(
    site: Site,
    visitor: Visitor,
    seen: Collection[tuple[date | None, str]],
    seen_turned_down: Collection[tuple[date | None, str]],
) -> None:
    """Mark refunds and answers as seen.

    Each is named by day and word, so that a ruling made since the notice was shown is still told.
    """

    def store(connection: Connection) -> None:
        if players.player_of(connection, visitor.device) is None:
            return
        players.hold_player(connection, visitor.device, site.clock())
        news = _untold(connection, visitor.device)
        refunds.mark_told(connection, [each for each in news.refunds if (each.day, each.word) in seen])
        appeals.mark_told(
            connection, [each for each in news.turned_down if (each.day, each.word) in seen_turned_down]
        )

    await site.database.write(store)


def _untold(connection: Connection, device: str) -> News:
    answers = appeals.turned_down(connection, device)
    return News(refunds.untold(connection, device), [each for each in answers if not each.told])
