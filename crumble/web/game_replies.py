"""A game and a verdict, as the API sends them."""

import datetime

from pydantic import BaseModel, Field

from crumble import lexicon
from crumble.days.numbering import board_number
from crumble.engine.board import WORD_LENGTHS, Difficulty
from crumble.engine.game import Game, Verdict
from crumble.engine.grid import Cell
from crumble.engine.play import Outcome
from crumble.engine.view import Slot, view
from crumble.services.play import Sitting
from crumble.storage.boards import Published, Source


class GameReply(BaseModel):
    date: datetime.date
    board_id: str
    number: int
    theme: str
    difficulty: Difficulty
    encore: bool = Field(description="An earlier board, mirrored, on a day that had none.")
    voided: bool = Field(description="A day that counts towards nobody's stats and breaks nobody's streak.")
    turn: int
    checksum: str = Field(description="Of the moves so far.")
    rows: list[str] = Field(description="From the top, with `.` for an empty cell.")
    slots: list[Slot]
    hint: list[Cell] = Field(description="The numbered cells, in order.")
    hints: int
    decoys: list[str] = Field(description="The words charged so far.")
    mistakes: int
    score: int
    finished: bool


class MoveReply(BaseModel):
    verdict: Verdict
    word: str | None = Field(description="The letters traced; null for a hint, or if they are offensive.")
    message: str
    cost: int = Field(description="The points that this move took off the score.")
    game: GameReply


class ConflictReply(BaseModel):
    detail: str
    game: GameReply


def game_reply(published: Published, game: Game) -> GameReply:
    return GameReply(
        date=published.day,
        board_id=published.id,
        number=board_number(published.day),
        theme=published.board.theme,
        difficulty=published.difficulty,
        encore=published.source is Source.ENCORE,
        voided=published.voided,
        **vars(view(game)),
    )


def move_reply(before: Sitting, outcome: Outcome) -> MoveReply:
    word = None if outcome.word in lexicon.offensive_words() else outcome.word
    cost = before.game.score - outcome.game.score
    return MoveReply(
        verdict=outcome.verdict,
        word=word,
        message=_message(outcome, word or "That", cost),
        cost=cost,
        game=game_reply(before.published, outcome.game),
    )


_MESSAGES = {
    Verdict.CLEARED: "{word} crumbles!",
    Verdict.OTHER_ROUTE: "{word} is the right word on the wrong tiles. Free.",
    Verdict.NOT_YET: "{word} is right! Not yet, though. Free.",
    Verdict.ALREADY_FOUND: "{word} is already found. Free.",
    Verdict.KNOWN_DECOY: "{word} is a decoy you have met. Free this time.",
    Verdict.DECOY: "{word} is a decoy. {price}",
    Verdict.FITS_THEME: "{word} fits the theme, but is not an answer. Free.",
    Verdict.NOT_A_WORD: "{word} is not in our list. Free.",
    Verdict.HINT: "The numbers show how a word begins. {price}",
    Verdict.NOTHING_TO_HINT: "That word is fully numbered: trace it. Free.",
}


def _message(outcome: Outcome, word: str, cost: int) -> str:
    if outcome.verdict is Verdict.NOT_A_WORD and len(outcome.word or "") not in WORD_LENGTHS:
        too = "short" if len(outcome.word or "") < WORD_LENGTHS.start else "long"
        return f"Too {too}: words have four to seven letters. Free."
    if outcome.game.finished:
        return f"{word} crumbles, and the last word with it!"
    price = f"−{cost} points." if cost else "Your score cannot go lower."
    return _MESSAGES[outcome.verdict].format(word=word, price=price)
