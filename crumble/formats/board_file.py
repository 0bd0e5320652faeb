"""Reading, auditing and writing board files."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date

from crumble import lexicon
from crumble.days.rotation import due_difficulty
from crumble.engine import audit
from crumble.engine.answers import Answer, capitals, tidy, tiles_of
from crumble.engine.board import WORD_LENGTHS, Board
from crumble.errors import Refusal
from crumble.formats.board_values import board_to_values
from crumble.formats.dates import read_date
from crumble.formats.json_file import Fields, to_json
from crumble.formats.titles import read_byline, read_note, read_title
from crumble.formats.word_lists import split_grid
from crumble.generator import Theme
from crumble.lexicon.meanings.judgement import Judgement, doubtful_decoys, with_near_words

_FIELDS = ("theme", "date", "rows", "words", "also_fits", "near", "decoys", "needs_review", "byline", "note")
_PER_ANSWER = {"clues": "clue", "twists": "twist"}
"""Format 2's objects that are keyed by the words, each with the field of `Answer` that it holds."""


@dataclass(frozen=True)
class BoardFile:
    """A board that passed the audit."""

    board: Board
    day: date | None
    reviewed: bool = True
    """False when the decoys were worked out for it, and nobody has read them."""
    warnings: tuple[str, ...] = ()
    needs_review: bool = False
    """Whether its theme could not be judged either, so that no decoy may be charged as it stands."""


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
    # If the title could not be read, that is a fault already. "?" stops the audit from saying so twice.
    bare = Board(theme or "?", (), (), byline=byline or "", note=note or "")
    board = _format_2(fields, bare) if fields.format == 2 else _format_1(fields, bare)
    decoys = fields.words("decoys")
    near = board.also_fits.intersection(fields.words("near") or ())
    board = replace(board, decoys=frozenset(decoys or ()), near=near)
    needs_review = fields.raw("needs_review") not in (None, False)
    # Only format 2 can hold a board cut to a list. Publishing one is refused later; a date says so now.
    if faults := fields.faults + audit.faults(board, by_link=fields.format == 2 and day is None):
        raise FaultyBoard(board, faults)

    warnings = []
    if decoys is None:
        judgement = Judgement(replace(Theme.of(board), also_fits=board.also_fits))
        board = with_near_words(judgement.theme).list_words(board, lexicon.vocabulary())
        board, warnings = board.sparing(doubtful_decoys(board)), judgement.notes
        needs_review = needs_review or judgement.obstacle is not None
    warnings += audit.warnings(board, lexicon.vocabulary()) + rotation_warnings(board, day)
    if unknown := fields.unknown(*_FIELDS, *(_PER_ANSWER if fields.format == 2 else ())):
        warnings.append(f"A board has no such field, so it was left out: {', '.join(map(repr, unknown))}.")
    # HEN may be listed so that HENS fits, but is itself too short to be a word in play.
    playable = frozenset(word for word in board.also_fits if len(word) in WORD_LENGTHS)
    board = replace(board, also_fits=playable, near=board.near & playable)
    return BoardFile(board, day, decoys is not None and not needs_review, tuple(warnings), needs_review)


def _format_1(fields: Fields, board: Board) -> Board:
    """The board with its rows and words, in which case, spaces and accents do not matter."""
    rows, words = fields.words("rows", required=True, split=split_grid), fields.words("words", required=True)
    also_fits = frozenset(fields.words("also_fits") or ())
    if rows is None or words is None:
        raise Refusal(*fields.faults)
    return replace(board, rows=tuple(rows), words=tuple(words), also_fits=also_fits)


def _format_2(fields: Fields, board: Board) -> Board:
    """The board with its rows, and its words as they are written."""
    rows, words = fields.texts("rows", required=True), fields.texts("words", required=True)
    also_fits = frozenset(map(tiles_of, fields.texts("also_fits") or ()))
    if rows is None or words is None:
        raise Refusal(*fields.faults)
    tiles = tuple(map(tiles_of, words))
    extras = {field: _per_answer(fields, name, set(tiles)) for name, field in _PER_ANSWER.items()}
    answers = [
        Answer.typed(written, **{field: texts.get(word, "") for field, texts in extras.items()})
        for written, word in zip(words, tiles, strict=True)
    ]
    grid = tuple(capitals(row).replace(" ", "") for row in rows)
    return replace(board, rows=grid, words=tiles, also_fits=also_fits).with_answers(answers)


def _per_answer(fields: Fields, name: str, words: Collection[str]) -> dict[str, str]:
    """An object of texts, keyed by the tiles of their words."""
    texts = {} if fields.raw(name) is None else fields.raw(name)
    if not isinstance(texts, dict) or not all(isinstance(text, str) for text in texts.values()):
        fields.faults.append(f'"{name}" must give text for each word, like {{"gato": "cat"}}.')
        return {}
    if strays := [f"“{tidy(key)[:40]}”" for key in texts if tiles_of(key) not in words]:
        fields.faults.append(f'"{name}" has what is not among the words: {", ".join(strays[:10])}.')
    return {tiles_of(key): text for key, text in texts.items()}


def rotation_warnings(board: Board, day: date | None) -> list[str]:
    if day is None or board.difficulty is due_difficulty(day):
        return []
    return [
        f"The day breaks the rotation: {day} is due a {due_difficulty(day)} board, "
        f"and this one is {board.difficulty}."
    ]


def write_board(
    board: Board, day: date | None = None, *, reviewed: bool = True, needs_review: bool = False
) -> str:
    """A board file's text. It is in format 1 if that can say the board, so older releases can read it."""
    values = {"date": day and day.isoformat(), **board_to_values(board), "annotated": None}
    is_plain = "".join([board.letters, *board.also_fits]).isascii() and not board.annotated
    if not is_plain or audit.calendar_shape_faults(board):
        values |= {"format": 2, "words": board.written_words}
        for name, field in _PER_ANSWER.items():
            values[name] = {a.written: text for a in board.annotated if (text := getattr(a, field))} or None
    if needs_review:
        values["needs_review"] = True
    if not reviewed:
        del values["decoys"]  # a file that lists its decoys counts as reviewed
    return to_json(values)
