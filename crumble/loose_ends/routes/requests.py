"""What the API is sent."""

from typing import Annotated

from pydantic import BaseModel, Field, StrictBool, StrictInt

from crumble.loose_ends.rules.board import SIZE
from crumble.loose_ends.rules.computer import Strength
from crumble.loose_ends.rules.tiles import SEAT_COUNTS
from crumble.loose_ends.services.seating import Kind
from crumble.typed_names import LONGEST_NAME

Name = Annotated[str, Field(description=f"Up to {LONGEST_NAME} characters. Without one: “Player 2”.")]
SeatNumbers = Annotated[list[StrictInt], Field(max_length=max(SEAT_COUNTS))]
Coordinate = Annotated[StrictInt, Field(ge=0, lt=SIZE)]


class NewSeat(BaseModel):
    kind: Kind = Field(description="`here` is you, or someone else on your device.")
    name: Name = ""
    strength: Strength = Field(default=Strength.EASY, description="For the computer.")


class DealRequest(BaseModel):
    request_id: str = Field(
        default="",
        max_length=100,
        description="Any text that you make up for each new game. A retry with it gets the same table.",
    )


class NewTable(DealRequest):
    seats: list[NewSeat] = Field(
        description="Two to four, in order of play.", examples=[[{"kind": "here"}, {"kind": "computer"}]]
    )
    explain_yourself: StrictBool = Field(default=False, description="Whether movers must type their words.")


class AgainRequest(DealRequest):
    rematch: str = Field(
        default="", description="The rematch that you were offered. If that has gone, nothing is dealt."
    )


class JoinRequest(BaseModel):
    name: Name = ""
    beside: SeatNumbers | None = Field(
        default=None,
        description="The seats that your device had when this person gave their name. They get one more, "
        "unless it has taken another since. Without this, a device that has a seat takes no other.",
    )


class LeaveRequest(BaseModel):
    seat: StrictInt | None = Field(default=None, description="Who leaves. Without it, all on your device do.")


class EndRequest(BaseModel):
    seats: SeatNumbers = Field(description="Every seat with a person in it, as you last saw the table.")


class SeatRequest(BaseModel):
    seat: StrictInt = Field(description="Counting from 0.")


class TurnRequest(BaseModel):
    turn: StrictInt = Field(description="The table's `turn` as you last saw it, which makes a retry safe.")


class PlaceRequest(TurnRequest):
    square: tuple[Coordinate, Coordinate] = Field(description="[row, column].", examples=[[8, 8]])
    letter: str = Field(pattern="^[A-Za-z]$")
    across: str = Field(default="", description="At an `explain_yourself` table: your words for the row.")
    down: str = Field(default="", description="The same for the column.")
