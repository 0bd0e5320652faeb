"""A game and a verdict, as the API sends them."""

import datetime
from dataclasses import replace
from operator import not_
from typing import Any

from pydantic import BaseModel, Field

from crumble.engine.answers import unaccented
from crumble.engine.board import Difficulty
from crumble.engine.game import Verdict
from crumble.engine.grid import Cell
from crumble.engine.play import Outcome
from crumble.engine.result import Step, steps_of
from crumble.engine.view import Slot, view
from crumble.services.moves import OutOfTurn
from crumble.services.play import Sitting
from crumble.storage.stored_boards import Shows, Source, StoredBoard, Unlisted
from crumble.web.verdict_messages import message_for, word_to_repeat


class GameReply(BaseModel):
    date: datetime.date | None = Field(description="Null for a board shared by link.")
    board_id: str
    number: int | None = Field(description="Null for a board that is not on the calendar.")
    theme: str
    difficulty: Difficulty
    encore: bool = Field(description="An earlier board, mirrored, on a day that had none.")
    voided: bool = Field(description="A day that counts towards nobody's stats and breaks nobody's streak.")
    turn: int
    checksum: str = Field(description="Of the moves so far.")
    rows: list[str] = Field(description="From the top, in the board's own size, with `.` for an empty cell.")
    slots: list[Slot]
    hint: list[Cell] = Field(description="The numbered cells, in order.")
    hints: int
    decoys: list[str] = Field(description="The words charged so far.")
    mistakes: int
    score: int
    finished: bool
    ready: list[str] = Field(default=[], description='Words answered "not yet" that can be taken now.')
    hint_waiting: bool = Field(default=False, description="Some hint's numbers are hidden until its turn.")
    rest_cost: int = Field(default=0, description="The points that being shown the rest would take.")
    shown: bool = Field(default=False, description="The game was finished by being shown the rest.")
    void_reason: str = Field(default="", description="Why the day was voided, if the editor has said.")
    byline: str = Field(default="", description="Who made the board, if the editor has said.")
    code: str | None = Field(
        default=None,
        exclude_if=not_,
        description="For a board shared by link, or one that has left the calendar.",
    )
    name_id: int | None = Field(
        default=None,
        exclude_if=lambda value: value is None,
        description="On a shared link, whose game this is on your device; 0 until somebody has joined.",
    )
    word_list: list[str] = Field(
        default=[], exclude_if=not_, description="Every answer, if the link's maker chose to show them."
    )


class MoveReply(BaseModel):
    verdict: Verdict
    word: str | None = Field(
        description="The letters traced, or an answer as written; null if none, or unfit to repeat."
    )
    message: str
    cost: int = Field(description="The points that this move took off the score.")
    game: GameReply
    steps: list[Step] = Field(default=[], description="With `shown`: the words that were left, as taken.")


class ConflictReply(BaseModel):
    detail: str
    game: GameReply
    played: MoveReply | None = Field(default=None, description="The reply to an earlier copy of this move.")


def game_reply(sitting: Sitting) -> GameReply:
    published, game = sitting.published, sitting.game
    shows = published.shows if isinstance(published, Unlisted) else Shows.NEITHER
    return GameReply(
        board_id=published.id,
        theme=published.board.theme,
        byline=published.board.byline,
        difficulty=published.difficulty,
        name_id=sitting.entrant_id,
        **_where_it_is(published),
        **vars(view(game, clues=shows is Shows.CLUES)),
    )


def _where_it_is(published: StoredBoard) -> dict[str, Any]:
    if isinstance(published, Unlisted):
        board = published.board
        # By the alphabet, since the slots' order would tie each word to its slot.
        listed = sorted(board.words, key=unaccented) if published.shows is Shows.WORDS else []
        no_day = {"date": None, "number": None, "encore": False, "voided": False}
        return {"code": published.code, "word_list": [board.written(word) for word in listed], **no_day}
    return {
        "date": published.day,
        "number": published.number,
        "code": None if published.is_on_calendar else published.day_or_code,
        "encore": published.source is Source.ENCORE,
        "voided": published.voided,
        "void_reason": published.void_reason,
    }


def move_reply(before: Sitting, outcome: Outcome) -> MoveReply:
    steps = steps_of(outcome.game) if outcome.verdict is Verdict.SHOWN else []
    return MoveReply(
        verdict=outcome.verdict,
        word=word_to_repeat(outcome),
        message=message_for(before.game, outcome, by_link=isinstance(before.published, Unlisted)),
        cost=before.game.score - outcome.game.score,
        game=game_reply(replace(before, game=outcome.game)),
        steps=[step for step in steps if step.verdict is Verdict.SHOWN],
    )


def conflict_reply(refusal: OutOfTurn) -> ConflictReply:
    played = move_reply(*refusal.first_copy) if refusal.first_copy else None
    if played and played.cost:
        played.message = played.message.removesuffix(".") + ", charged once."
    game = game_reply(refusal.sitting)
    return ConflictReply(detail=str(refusal), game=game, played=played)
