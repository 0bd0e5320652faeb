"""A table, as the API sends it. Everything about the game comes from a seat's view, which holds no secret."""

from datetime import datetime
from functools import lru_cache
from math import ceil

from pydantic import BaseModel, ConfigDict, Field

from crumble.loose_ends.rules.board import Board, Direction, Square
from crumble.loose_ends.rules.closing_views import Obstacle
from crumble.loose_ends.rules.computer import Strength
from crumble.loose_ends.rules.seats import SeatState, kept_for
from crumble.loose_ends.services.matches import Sitting, see
from crumble.loose_ends.storage import Listed


class FromRules(BaseModel):
    """A reply that has the fields of one of the rules' own values, and is filled in from one."""

    model_config = ConfigDict(from_attributes=True)


class WordReply(FromRules):
    text: str
    start: Square
    direction: Direction


class PlacedReply(FromRules):
    square: Square
    letter: str
    words: list[WordReply] = Field(description="The explanation of the tile's whole row and whole column.")


class TurnReply(FromRules):
    seat: int
    placed: PlacedReply | None = Field(description="Null for a pass.")
    cost: int
    swapped: bool


class MoverReply(BaseModel):
    name: str = Field(description="As a log would put it: “Jo”, “Computer (for Jo)” or “Player 2 (left)”.")
    computer: bool


class WordNeededReply(FromRules):
    square: Square
    letter: str
    run: WordReply = Field(description="Tiles in its row or column that would have no word.")


class OpenSquare(BaseModel):
    square: Square
    cost: int


class ImaginedReply(FromRules):
    square: Square
    letter: str
    obstacle: Obstacle | None = Field(description="Why it could never have been placed, if it could not.")


class EndingReply(FromRules):
    words: list[WordReply]
    letters: list[ImaginedReply]


class SeatReply(BaseModel):
    name: str
    yours: bool
    free: bool = Field(description="Waiting for a friend.")
    computer: Strength | None = Field(description="Set while the computer plays the seat.")
    away: bool = Field(description="The computer is playing for someone who may take the seat back.")
    tiles: int = Field(description="How many are on its rack.")
    paid: int = Field(description="The points paid for opening lines.")
    total: int | None = Field(description="Once the game is over: with 3 for each tile left.")
    leftover: int | None = Field(description="Once the game is over: what its tiles cost.")
    open: bool = Field(description="A friend may take it, even while the computer plays it.")
    kept: bool = Field(description="It is open only to the person who had it before this rematch.")
    left: bool = Field(description="Its player has left for good.")
    declined: bool = Field(description="Its player has turned this rematch down.")


class RematchReply(BaseModel):
    id: str
    seats: list[int] = Field(description="The seats at this table whose players have joined it.")
    joined: bool = Field(description="Whether you have. If not, `again` accepts it.")
    kept: list[int] = Field(description="The seats that it keeps for you, until you accept or decline.")


class TableSummary(BaseModel):
    id: str = Field(description="Whoever knows it may take an open seat.")
    revision: int = Field(description="Rises with every move, and change of seats here or in a rematch.")
    explain_yourself: bool
    host: bool = Field(description="Whether you may hand any seat to the computer, without waiting.")
    seats: list[SeatReply]
    turn: int
    to_move: int | None = Field(description="A seat, counting from 0; null once the game is over.")
    winners: list[int]
    rematch: RematchReply | None
    rematch_of: str | None = Field(description="The table whose players are offered this one.")


class ListedReply(TableSummary):
    moved_at: datetime


class TableReply(TableSummary):
    rows: list[str] = Field(description="17 by 17, with `.` for an empty square. Tiles go on 3 to 13.")
    open_squares: list[OpenSquare] = Field(description="Where a tile may go, if it can be explained.")
    rack_seat: int | None = Field(description="Whose rack this is; null while a shared device hides it.")
    rack: str
    must_pass: bool
    red_left: int
    white_left: int
    history: list[TurnReply]
    endings: dict[Direction, EndingReply] | None = Field(description="Once over: the imagined words.")
    movers: list[MoverReply] = Field(description="Who made each move in `history`.")
    hand_over_in: int | None = Field(
        description="Seconds until anyone may hand over the seat to move. Null unless a person is to move.",
    )
    words_needed: list[WordNeededReply] = Field(
        description="On your turn, if you explain it yourself: the runs that need a typed word."
    )


class FaultReply(FromRules):
    direction: Direction
    run: WordReply | None = Field(
        description="The tiles left without a word, unless a typed word is at fault."
    )
    reason: str


# Every reply repeats the whole log.
_turn_reply = lru_cache(maxsize=512)(TurnReply.model_validate)


def open_squares(board: Board) -> list[OpenSquare]:
    return [OpenSquare(square=square, cost=board.cost(square)) for square in board.open_squares()]


def rematch_reply(sitting: Sitting) -> RematchReply | None:
    rematch = sitting.match.rematch_for(sitting.player)
    if rematch is None:
        return None
    pairs = enumerate(zip(sitting.match.seats, rematch.seats, strict=True))
    seats = [number for number, (before, seat) in pairs if seat.player and seat.player == before.player]
    kept = kept_for(rematch.seats, sitting.player)
    return RematchReply(id=rematch.id, seats=seats, joined=not kept, kept=kept)


def summary(sitting: Sitting) -> TableSummary:
    match, view = sitting.match, sitting.match.view_for(sitting.player)
    count = view.final_count
    seats = [
        SeatReply(
            name=name,
            yours=seat.player == sitting.player,
            free=number in match.free_seats,
            computer=seat.strength,
            away=bool(seat.strength) and seat.player is not None,
            tiles=view.rack_sizes[number],
            paid=view.paid[number],
            total=count.totals[number] if count else None,
            leftover=count.leftovers[number] if count else None,
            open=number in match.open_seats,
            kept=seat.state is SeatState.KEPT,
            left=seat.state is SeatState.LEFT,
            declined=seat.state is SeatState.DECLINED,
        )
        for number, (seat, name) in enumerate(zip(match.seats, match.names, strict=True))
    ]
    return TableSummary(
        id=match.id,
        revision=match.revision,
        explain_yourself=match.explain_yourself,
        host=match.host == sitting.player,
        seats=seats,
        turn=view.turn,
        to_move=view.to_move,
        winners=list(count.winners) if count else [],
        rematch=rematch_reply(sitting),
        rematch_of=match.rematch_of,
    )


def listed_reply(sitting: Sitting, listed: Listed) -> ListedReply:
    return ListedReply(**dict(summary(sitting)), moved_at=listed.moved_at)


async def table_reply(sitting: Sitting, ready_for: int | None = None) -> TableReply:
    sight = await see(sitting, ready_for)
    view, endings, wait = sight.view, sight.endings, sitting.match.seconds_to_wait
    return TableReply(
        **dict(summary(sitting)),
        rows=list(view.board.rows),
        open_squares=[] if endings else open_squares(view.board),
        rack_seat=view.seat,
        rack=view.rack,
        must_pass=sight.must_pass,
        red_left=view.red_left,
        white_left=view.white_left,
        history=list(map(_turn_reply, view.history)),
        endings=endings,
        movers=[MoverReply(name=mover.name, computer=mover.is_computer) for mover in sitting.match.movers],
        hand_over_in=None if wait is None else ceil(wait),
        words_needed=sight.words_needed,
    )
