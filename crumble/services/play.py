"""Opening a game and moving in it, on a day's board or one shared by link.

A move is judged outside any transaction and then stored under keys that refuse it if anything changed in the
meantime. So free verdicts never wait for the writer, and no lock is held while judging.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from crumble.days.streaks import earliest_beginning
from crumble.engine.game import Game, replay
from crumble.engine.grid import NotAPath
from crumble.engine.play import Outcome
from crumble.engine.view import checksum
from crumble.errors import NotFound, Refusal
from crumble.services.encores import store_encores
from crumble.services.outlook import outlook
from crumble.services.site import Site, Visitor
from crumble.sharing.storage import entrants
from crumble.storage import board_days, boards, former_boards, games, players, tallies, timetable
from crumble.storage.boards import DayOrCode, Published, StoredBoard, Unlisted, former_code, is_former_code
from crumble.storage.former_boards import FormerGame
from crumble.storage.tallies import Kind, Tally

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


class MeantFor(NamedTuple):
    """The game as its player saw it when they moved. What is None is not checked."""

    turn: int
    board_id: str | None = None
    checksum: str | None = None
    waited: int = 0
    """How many seconds ago that was, for a move that could not be sent at once."""
    entrant_id: int | None = None


class OutOfTurn(Refusal):
    """A move meant for another state of the game: a retry, a second tab, a replaced board or game."""

    def __init__(self, reason: str, sitting: Sitting) -> None:
        super().__init__(reason)
        self.sitting = sitting
        self.first_copy: tuple[Sitting, Outcome] | None = None
        """What `move` returned for an earlier copy of this move, if one was played."""


class _Overtaken(Exception):
    """The board or its holder has changed since the move was judged."""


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


async def _open_board_seen(site: Site, visitor: Visitor, day: DayOrCode, board_id: str | None) -> Sitting:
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


async def move(
    site: Site,
    visitor: Visitor,
    day: DayOrCode,
    meant_for: MeantFor,
    judge: Callable[[Game], Outcome],
    agreed_cost: int | None = None,
) -> tuple[Sitting, Outcome]:
    """Trace, take a hint or be shown the rest. Returns the sitting as it was before, and the outcome."""
    for _ in range(ATTEMPTS):
        sitting = await _open_board_seen(site, visitor, day, meant_for.board_id)
        try:
            _check_turn(sitting, meant_for)
        except OutOfTurn as refusal:
            refusal.first_copy = _first_copy(sitting, meant_for, judge)
            raise
        outcome = judge(sitting.game)
        # A refund raises the score without taking a turn, and so can change a price.
        if agreed_cost not in (None, sitting.game.score - outcome.game.score):
            raise OutOfTurn("The price has changed. That move cost nothing.", sitting)
        if outcome.game.turn == meant_for.turn:
            return sitting, outcome
        joins_a_link = sitting.game_id is None and isinstance(sitting.published, Unlisted)
        write = site.database.write if joins_a_link else site.database.write_quickly
        try:
            sitting.entrant_id = await write(
                partial(_store, site, visitor, sitting, outcome.game, meant_for.waited)
            )
        except (IntegrityError, _Overtaken):
            # The day may have a new board by now, on which the same path could be a decoy.
            meant_for = meant_for._replace(board_id=sitting.published.id)
            continue
        return sitting, outcome
    sitting = await _open_board_seen(site, visitor, day, meant_for.board_id)
    raise OutOfTurn("The game changed while that move was on its way.", sitting)


async def has_played(site: Site, visitor: Visitor) -> bool:
    return await site.database.peek(lambda db: players.player_of(db, visitor.device)) is not None


async def todays_board_waits(site: Site, visitor: Visitor) -> bool:
    """Whether the visitor has yet to finish the board that the front page offers."""
    try:
        return not (await open_latest_game(site, visitor)).game.finished
    except NotFound:
        return False


def _check_turn(sitting: Sitting, meant_for: MeantFor) -> None:
    if meant_for.board_id not in (None, sitting.published.id):
        raise OutOfTurn("This day has a new board. That move cost nothing.", sitting)
    if meant_for.entrant_id not in (None, sitting.entrant_id):
        reason = "This device has been passed on." if meant_for.entrant_id else "The game has moved on."
        raise OutOfTurn(f"{reason} That move cost nothing.", sitting)
    if sitting.game.finished:
        raise OutOfTurn("This game is finished.", sitting)
    if meant_for.turn != sitting.game.turn:
        raise OutOfTurn("The game has moved on. That move cost nothing.", sitting)
    # Pairing devices can put another game, at the same turn, in this one's place.
    if meant_for.checksum is not None and meant_for.checksum != checksum(sitting.game):
        raise OutOfTurn("This is the game from your other device. That move cost nothing.", sitting)


def _first_copy(
    sitting: Sitting, meant_for: MeantFor, judge: Callable[[Game], Outcome]
) -> tuple[Sitting, Outcome] | None:
    """Judge a move on the game as it stood at its turn, to see whether it is the one that was played then."""
    moves = sitting.game.moves
    then = replace(sitting, game=replay(sitting.game.board, moves[: meant_for.turn]))
    try:
        # The first copy of a move that was drawn for nobody is what made its entrant.
        _check_turn(then, meant_for._replace(entrant_id=meant_for.entrant_id or None))
        outcome = judge(then.game)
    except (OutOfTurn, NotAPath):
        return None
    made = outcome.game.moves
    was_played = len(made) > meant_for.turn and made == moves[: len(made)]
    return (then, outcome) if was_played else None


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
    site.solved_boards[revision] = published
    return published


def _store(
    site: Site, visitor: Visitor, sitting: Sitting, game: Game, waited: int, connection: Connection
) -> int | None:
    """Store the moves that `game` has beyond the sitting's. On a shared link, returns whose they are."""
    board_id, game_id, entrant_id, now = (
        sitting.published.id,
        sitting.game_id,
        sitting.entrant_id,
        site.clock(),
    )
    if game_id is None and isinstance(sitting.published, Unlisted):
        entrant_id = entrants.begin_game(
            connection, sitting.published.link_id, visitor.device, entrant_id or 0, now
        )
        if entrant_id is None:
            raise _Overtaken
    if game.finished and not boards.is_unchanged(connection, sitting.published):
        # A decoy may have been forgiven since the move was judged, and the final score would then be wrong.
        raise _Overtaken
    counted = Counter[Tally]()
    if game_id is None:
        player_id = players.ensure_player(connection, visitor.device, now)
        begun_on = _begun_on(connection, site, visitor, sitting.published, waited)
        game_id = games.begin(connection, player_id, board_id, begun_on, now)
        counted[Tally(board_id, Kind.PLAYERS)] = 1
    for turn in range(sitting.game.turn, game.turn):
        made = game.moves[turn]
        games.add_move(connection, game_id, turn, made)
        if tally := tallies.tally_for(board_id, made.verdict, made.word):
            counted[tally] += 1
    if game.finished:
        games.finish(connection, game_id, game.score, now)
        counted[Tally(board_id, Kind.SCORE, str(game.score))] = 1
    tallies.add(connection, counted)
    return entrant_id


def _begun_on(connection: Connection, site: Site, visitor: Visitor, board: StoredBoard, waited: int) -> date:
    """The player's date at their first move, or the day before if they began its board before midnight."""
    today = site.today(visitor)
    if isinstance(board, Unlisted):
        return today
    day = board.day
    earlier = max(day, earliest_beginning(site.clock(), waited, visitor.zone))
    return earlier if earlier < today and board_days.nearest(connection, earlier)[0] == day else today
