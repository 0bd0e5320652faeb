"""A player's side of appeals: making one, and hearing of refunds."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date

from sqlalchemy.exc import IntegrityError

from crumble.errors import Refusal
from crumble.services.play import open_game
from crumble.services.site import Site, Visitor
from crumble.storage.desk import appeals, refunds
from crumble.storage.desk.refunds import Refund


async def appeal(site: Site, visitor: Visitor, day: date, word: str) -> list[str]:
    """Say that a charged word fits the theme. Returns all the words appealed in this game."""
    sitting = await open_game(site, visitor, day)
    game_id = sitting.game_id
    if game_id is None or word not in sitting.game.charged:
        raise Refusal("Only a word that you are charged for on this board can be appealed.")
    with suppress(IntegrityError):  # the game has just been erased
        await site.database.write(lambda db: appeals.add(db, game_id, word, site.clock()))
    return await appealed_words(site, visitor, day)


async def appealed_words(site: Site, visitor: Visitor, day: date) -> list[str]:
    game_id = (await open_game(site, visitor, day)).game_id
    return await site.database.peek(lambda db: appeals.words_of(db, game_id)) if game_id else []


async def untold_refunds(site: Site, visitor: Visitor) -> list[Refund]:
    return await site.database.read(lambda db: refunds.untold(db, visitor.device))


async def acknowledge(site: Site, visitor: Visitor, seen: Collection[tuple[date, str]]) -> None:
    """Refunds are named by day and word, so that one made since the notice was shown is still told."""
    told = [refund for refund in await untold_refunds(site, visitor) if (refund.day, refund.word) in seen]
    if told:
        with suppress(IntegrityError):  # the games have just been erased
            await site.database.write(lambda db: refunds.mark_told(db, told))
