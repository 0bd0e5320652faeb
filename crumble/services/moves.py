"""Moving in a game, on a day's board or one shared by link.

A move is judged outside any transaction and then stored under keys that refuse it if anything changed in the
meantime. So free verdicts never wait for the writer, and no lock is held while judging.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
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
from crumble.errors import Refusal
from crumble.services.play import ATTEMPTS, Sitting, open_board_seen
from crumble.services.site import Site, Visitor
from crumble.sharing.storage import entrants
from crumble.storage import board_days, boards, games, players, tallies
from crumble.storage.stored_boards import DayOrCode, StoredBoard, Unlisted
from crumble.storage.tallies import Kind, Tally


class MeantFor(NamedTuple):
    """The game as its player saw it when they moved. What is None is not checked."""

    turn: int
    board_id: str | None
    checksum: str | None
    waited: int
    """How many seconds ago that was, for a move that could not be sent at once."""
    entrant_id: int | None


class OutOfTurn(Refusal):
    """A move meant for another state of the game: a retry, a second tab, a replaced board or game."""

    def __init__(self, reason: str, sitting: Sitting) -> None:
        super().__init__(reason)
        self.sitting = sitting
        self.first_copy: tuple[Sitting, Outcome] | None = None
        """What `move` returned for an earlier copy of this move, if one was played."""


class _Overtaken(Exception):
    """The board or its holder has changed since the move was judged."""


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
        sitting = await open_board_seen(site, visitor, day, meant_for.board_id)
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
    sitting = await open_board_seen(site, visitor, day, meant_for.board_id)
    raise OutOfTurn("The game changed while that move was on its way.", sitting)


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
    if meant_for.checksum is not None and meant_for.checksum != checksum(sitting.game.moves):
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
