"""Reading, auditing and writing board files."""

from dataclasses import dataclass, replace
from datetime import date

from crumble import lexicon
from crumble.days.rotation import due_difficulty
from crumble.engine import audit
from crumble.engine.board import WORD_LENGTHS, Board
from crumble.errors import Refusal
from crumble.formats.board_values import board_to_values
from crumble.formats.dates import read_date
from crumble.formats.json_file import Fields, to_json
from crumble.formats.titles import read_byline, read_note, read_title
from crumble.formats.word_lists import split_grid
from crumble.generator import Theme
from crumble.lexicon.meanings.judgement import Judgement, doubtful_decoys, with_near_words


@dataclass(frozen=True)
class BoardFile:
    """A board that passed the audit."""

    board: Board
    day: date | None = None
    reviewed: bool = True
    """False when the decoys were worked out for it, and nobody has read them."""
    warnings: tuple[str, ...] = ()


class FaultyBoard(Refusal):
    """A board that could be read, and so can be drawn beside its faults."""

    def __init__(self, board: Board, faults: list[str]) -> None:
        super().__init__(*faults)
        self.board = board


def read_board(data: bytes, first_day: date) -> BoardFile:
    """The board in a JSON file, or a Refusal with every fault."""
    return board_from_fields(Fields.from_json(data), first_day)


def board_from_fields(fields: Fields, first_day: date) -> BoardFile:
    theme = fields.text("theme", read_title, required=True)
    day = fields.text("date", lambda text: read_date(text, first_day))
    byline, note = fields.text("byline", read_byline), fields.text("note", read_note)
    rows, words = fields.words("rows", required=True, split=split_grid), fields.words("words", required=True)
    also_fits, decoys = fields.words("also_fits"), fields.words("decoys")
    if rows is None or words is None:
        raise Refusal(*fields.faults)

    # If the title could not be read, that is a fault already. "?" stops the audit from saying so twice.
    board = Board(
        theme or "?",
        tuple(rows),
        tuple(words),
        frozenset(also_fits or ()),
        frozenset(decoys or ()),
        byline or "",
        note or "",
    )
    if faults := fields.faults + audit.faults(board):
        raise FaultyBoard(board, faults)

    board, warnings = _with_lists_worked_out(board) if decoys is None else (board, [])
    warnings += audit.warnings(board, lexicon.vocabulary()) + rotation_warnings(board, day)
    if unknown := fields.unknown("theme", "date", "rows", "words", "also_fits", "decoys", "byline", "note"):
        warnings.append(f"A board has no such field, so it was left out: {', '.join(map(repr, unknown))}.")
    # HEN may be listed so that HENS fits, but is itself too short to be a word in play.
    playable = frozenset(word for word in board.also_fits if len(word) in WORD_LENGTHS)
    return BoardFile(replace(board, also_fits=playable), day, decoys is not None, tuple(warnings))


def _with_lists_worked_out(board: Board) -> tuple[Board, list[str]]:
    """The board with its decoys and the words near its theme, and notes on how far to trust them."""
    theme = Theme(board.theme, board.words, board.also_fits)
    board = with_near_words(theme).list_words(board, lexicon.vocabulary())
    return board.forgiving(doubtful_decoys(board)), Judgement(theme).notes


def rotation_warnings(board: Board, day: date | None) -> list[str]:
    if day is None or board.difficulty is due_difficulty(day):
        return []
    return [
        f"The day breaks the rotation: {day} is due a {due_difficulty(day)} board, "
        f"and this one is {board.difficulty}."
    ]


def write_board(board: Board, day: date | None = None, *, reviewed: bool = True) -> str:
    values = {"date": day and day.isoformat(), **board_to_values(board)}
    if not reviewed:
        del values["decoys"]  # a file that lists its decoys counts as reviewed
    return to_json(values)
