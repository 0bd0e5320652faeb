"""The board: its squares, its lines and what they cost.

A square is (row, column), each from 0 to 16. Tiles go on 3 to 13; the rest is the completion zone.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

Square = tuple[int, int]

EMPTY = "."
SIZE = 17
PLAYING_AREA = range(3, 14)
MIDDLE = SIZE // 2
CENTRE = (MIDDLE, MIDDLE)
LINE_COSTS = dict(zip(PLAYING_AREA, (3, 2, 1, 0, 0, 0, 0, 0, 1, 2, 3), strict=True))
"""What the first tile in each row or column pays."""

_EMPTY_LINE = EMPTY * SIZE


class Direction(StrEnum):
    ACROSS = "across"
    DOWN = "down"

    @property
    def line_name(self) -> str:
        return "row" if self is Direction.ACROSS else "column"

    @property
    def crossing(self) -> "Direction":
        return Direction.DOWN if self is Direction.ACROSS else Direction.ACROSS

    def locate(self, square: Square) -> tuple[int, int]:
        """Which line in this direction holds the square, and how far along it is."""
        return square if self is Direction.ACROSS else (square[1], square[0])

    def square(self, line: int, offset: int) -> Square:
        return self.locate((line, offset))


class BoardWord(NamedTuple):
    """Letters laid along a line: an imagined word, or a run of tiles."""

    text: str
    start: Square
    direction: Direction

    @property
    def letters(self) -> dict[Square, str]:
        line, first = self.direction.locate(self.start)
        return {self.direction.square(line, offset): letter for offset, letter in enumerate(self.text, first)}


class Board(NamedTuple):
    rows: tuple[str, ...] = (_EMPTY_LINE,) * SIZE
    columns: tuple[str, ...] = (_EMPTY_LINE,) * SIZE

    @property
    def tiles(self) -> str:
        return "".join(self.rows).replace(EMPTY, "")

    def has_tile(self, square: Square) -> bool:
        return self.rows[square[0]][square[1]] != EMPTY

    def line(self, direction: Direction, square: Square) -> str:
        return self.rows[square[0]] if direction is Direction.ACROSS else self.columns[square[1]]

    def with_tile(self, square: Square, letter: str) -> "Board":
        row, column = square
        return Board(_written(self.rows, row, column, letter), _written(self.columns, column, row, letter))

    def cost(self, square: Square) -> int:
        """What a tile on this square of the playing area would pay: only for the lines that it opens."""
        row, column = square
        opens_row, opens_column = self.rows[row] == _EMPTY_LINE, self.columns[column] == _EMPTY_LINE
        return LINE_COSTS[row] * opens_row + LINE_COSTS[column] * opens_column

    def open_squares(self) -> Iterator[Square]:
        """Where the next tile may go, if its row and column can then be explained."""
        if not self.has_tile(CENTRE):
            yield CENTRE
        for row in PLAYING_AREA:
            above, here, below = self.rows[row - 1 : row + 2]
            for column in PLAYING_AREA:
                if here[column] == EMPTY and not (
                    EMPTY == above[column] == below[column] == here[column - 1] == here[column + 1]
                ):
                    yield row, column


def in_playing_area(square: Square) -> bool:
    return square[0] in PLAYING_AREA and square[1] in PLAYING_AREA


def _written(lines: tuple[str, ...], number: int, offset: int, letter: str) -> tuple[str, ...]:
    line = lines[number]
    return (*lines[:number], line[:offset] + letter + line[offset + 1 :], *lines[number + 1 :])
