"""Opening a game, on a day's board or one shared by link."""

from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from crumble.engine.game import Game, replay
from crumble.errors import NotFound
from crumble.services.encores import store_encores
from crumble.services.outlook import outlook
from crumble.services.site import Site, Visitor
from crumble.storage import boards, former_boards, games, players, timetable
from crumble.storage.former_boards import FormerGame
from crumble.storage.stored_boards import (
    DayOrCode,
    Published,
    StoredBoard,
    Unlisted,
    former_code,
    is_former_code,
)

ATTEMPTS = 3


@dataclass(slots=True)
class Sitting:
    """One player at one board."""

    published: StoredBoard
    game: Game
    game_id: int | None = None
    """None until the first move is stored."""
    entrant_id: int | None = None
    """On a shared link, who is holding the device, or 0 for nobody. See `sharing/rules.py`."""


async def open_game(site: Site, visitor: Visitor, day: DayOrCode) -> Sitting:
    """Open a board, or the last that the visitor began on a day which has none now.

    A link's code must have been let in by `open_link`.
    """
    try:
        return await _open_exactly(site, visitor, day)
    except NotFound:
        if isinstance(day, date) and (begun := await former_games(site, visitor, day)):
            return await _open_exactly(site, visitor, begun[-1].code)
        raise


async def open_latest_game(site: Site, visitor: Visitor) -> Sitting:
    """On today's board, or on the last before it if today has none."""
    today = site.today(visitor)
    try:
        return await _open_exactly(site, visitor, today)
    except NotFound:
        return await _open_exactly(site, visitor, (await outlook(site, today)).require_latest())


async def former_games(site: Site, visitor: Visitor, day: date) -> list[FormerGame]:
    """The visitor's games on the boards that have left a day."""
    return await site.database.peek(lambda db: former_boards.begun_by(db, visitor.device, day))


async def _open_exactly(site: Site, visitor: Visitor, day: DayOrCode) -> Sitting:
    for _ in range(ATTEMPTS):
        progress = await site.database.peek(lambda db: games.progress(db, day, visitor.device))
        if isinstance(day, date):
            await _check_day(site, day, site.today(visitor), progress)
        elif is_former_code(day) and not (progress and progress.game_id):
            break
        if progress and (published := await _board(site, day, progress.revision)):
            entrant_id = progress.entrant_id if isinstance(published, Unlisted) else None
            return Sitting(published, replay(published.board, progress.moves), progress.game_id, entrant_id)
    raise NotFound("There is no board for that day." if isinstance(day, date) else "That board has gone.")


async def open_board_seen(site: Site, visitor: Visitor, day: DayOrCode, board_id: str | None) -> Sitting:
    """Open the board that a move was meant for, which may have left its day since the visitor began it."""
    sitting = await open_game(site, visitor, day)
    if isinstance(day, date) and board_id and board_id != sitting.published.id:
        for begun in await former_games(site, visitor, day):
            if begun.code == former_code(day, board_id):
                return await _open_exactly(site, visitor, begun.code)
    return sitting


async def _check_day(site: Site, day: date, today: date, progress: games.Progress | None) -> None:
    """Refuse a day that is not out, and give a blank one its encore."""
    # A game once begun stays open, even if its player flies west into the day before.
    if day > today and not (progress and progress.game_id):
        raise NotFound("That board is not out yet.")
    if progress is None:
        await store_encores(site, day)


async def has_played(site: Site, visitor: Visitor) -> bool:
    return await site.database.peek(lambda db: players.player_of(db, visitor.device)) is not None


async def todays_board_waits(site: Site, visitor: Visitor) -> bool:
    """Whether the visitor has yet to finish the board that the front page offers."""
    try:
        return not (await open_latest_game(site, visitor)).game.finished
    except NotFound:
        return False


async def _board(site: Site, day: DayOrCode, revision: str) -> StoredBoard | None:
    """The board at a revision; None if it has just changed again."""
    if cached := site.solved_boards.get(revision):
        return cached
    published = await site.database.peek(lambda db: boards.stored_at(db, day))
    if published is None or published.revision != revision:
        return None
    if isinstance(published, Published) and published.is_on_calendar:
        numbers = await site.database.peek(partial(timetable.numbers, last=published.day))
        published = replace(published, number=numbers.get(published.day))
    if isinstance(published, Unlisted) and published.small_letters:
        published = replace(published, board=published.board.in_small_letters())
    site.solved_boards[revision] = published
    return published
