"""Moving. As in Crumble, a move names its turn, is judged outside any transaction, and is then stored."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from random import Random

from crumble.errors import Refusal
from crumble.loose_ends import storage
from crumble.loose_ends.rules import computer, play
from crumble.loose_ends.rules.board import Direction, Square
from crumble.loose_ends.rules.game import Move, Place
from crumble.loose_ends.services import threads
from crumble.loose_ends.services.matches import Sitting, sit_at, until_stored
from crumble.loose_ends.services.threads import in_computer_process, in_thread
from crumble.services.site import Site, Visitor


class WrongTurn(Refusal):
    """A retry, a second tab, or a move for somebody else's seat."""

    def __init__(self, reason: str, sitting: Sitting) -> None:
        super().__init__(reason)
        self.sitting = sitting


async def place_tile(
    site: Site,
    visitor: Visitor,
    match_id: str,
    turn: int,
    square: Square,
    letter: str,
    words: Mapping[Direction, str],
) -> Sitting:
    async def judge(sitting: Sitting) -> Move:
        match, seat = sitting.match, _own_seat(sitting, turn)
        typed = words if match.explain_yourself else None
        return await in_thread(
            lambda explainer: play.place(match.game, seat, square, letter, explainer, typed)
        )

    return await _move(site, visitor, match_id, judge)


async def pass_turn(site: Site, visitor: Visitor, match_id: str, turn: int) -> Sitting:
    async def judge(sitting: Sitting) -> Move:
        game, seat = sitting.match.game, _own_seat(sitting, turn)
        return await in_thread(lambda explainer: play.pass_turn(game, seat, explainer, threads.chance))

    return await _move(site, visitor, match_id, judge)


async def let_computer_move(site: Site, visitor: Visitor, match_id: str, turn: int) -> Sitting:
    """Make one move for the computer. Anyone in the match asks, so no game depends on any one server."""

    async def judge(sitting: Sitting) -> Move:
        game, strength = sitting.match.game, sitting.match.seats[_seat_to_move(sitting, turn)].strength
        if strength is None:
            raise WrongTurn("It is not the computer’s turn.", sitting)
        rng = Random(threads.chance.getrandbits(128))  # the system's own source cannot be sent to a process
        return await in_computer_process(partial(computer.computer_move, game, strength, rng=rng))

    return await _move(site, visitor, match_id, judge)


async def suggest_move(site: Site, visitor: Visitor, match_id: str, turn: int) -> Place | None:
    """The move to show, or None if the player must pass. It is free, and stored nowhere."""
    sitting = await sit_at(site, visitor, match_id)
    _own_seat(sitting, turn)
    view = sitting.match.view_for(sitting.player, turn)
    return await in_computer_process(partial(computer.suggest, view))


async def _move(
    site: Site, visitor: Visitor, match_id: str, judge: Callable[[Sitting], Awaitable[Move]]
) -> Sitting:
    async def attempt() -> Sitting:
        sitting = await sit_at(site, visitor, match_id)
        move = await judge(sitting)
        match = await site.database.write(lambda db: storage.add_move(db, sitting.match, move, site.clock()))
        return Sitting(match, sitting.player)

    return await until_stored(attempt)


def _seat_to_move(sitting: Sitting, turn: int) -> int:
    game = sitting.match.game
    if game.to_move is None:
        raise WrongTurn("This game is over.", sitting)
    if turn != game.turn:
        raise WrongTurn("The game has moved on. That move cost nothing.", sitting)
    return game.to_move


def _own_seat(sitting: Sitting, turn: int) -> int:
    seat = _seat_to_move(sitting, turn)
    if seat not in sitting.match.played_by(sitting.player):
        raise WrongTurn("It is not your turn.", sitting)
    return seat
