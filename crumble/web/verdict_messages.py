"""What a player is told of a move."""

from crumble import lexicon
from crumble.engine.answers import unaccented
from crumble.engine.board import WORD_LENGTHS, Board
from crumble.engine.game import Game, Verdict
from crumble.engine.hints import words_with_hidden_numbers
from crumble.engine.play import Outcome
from crumble.engine.view import ready_words

_MESSAGES = {
    Verdict.OTHER_ROUTE: "{word} is the right word on the wrong tiles. Free.",
    Verdict.NOT_YET: "{word} is right! Not yet, though. Free.",
    Verdict.ALREADY_FOUND: "{word} is already found. Free.",
    Verdict.KNOWN_DECOY: "{word} is a decoy you have met. Free this time.",
    Verdict.DECOY: "{word} is a decoy. {price}",
    Verdict.FITS_THEME: "{word} fits the theme well enough, but is not an answer. Free.",
    Verdict.HINT: "The numbers show how a word begins. {price}",
    Verdict.NOTHING_TO_HINT: "That word is fully numbered: trace it. Free.",
    Verdict.SHOWN: "Here is the rest. {price}",
}


def word_to_repeat(outcome: Outcome) -> str | None:
    """An answer as it is written. Or else the letters traced, unless they are offensive, accents aside."""
    board, word = outcome.game.board, outcome.word
    if word is None or word in board.answers:
        return word and board.written(word)
    if outcome.verdict is Verdict.NOT_A_WORD and unaccented(word) in lexicon.unsuitable_words():
        return None
    return None if unaccented(word) in lexicon.offensive_words() else word


def message_for(before: Game, outcome: Outcome, *, by_link: bool) -> str:
    board, word = before.board, word_to_repeat(outcome) or "That"
    if outcome.verdict is Verdict.CLEARED:
        return _crumbles(word, before, outcome.game)
    if by_link and not board.decoys and outcome.verdict in (Verdict.NOT_A_WORD, Verdict.FITS_THEME):
        return "Not one of your words on this board. Free."
    if outcome.verdict is Verdict.NOT_A_WORD:
        return _not_in_play(word, outcome.word or "", board)
    if outcome.verdict is Verdict.FITS_THEME and not board.decoys:
        # Where every word is free, that says nothing about the theme.
        return f"{word} is a word, but not an answer. Free."
    if outcome.verdict is Verdict.FITS_THEME and outcome.word in board.near:
        return f"{word} is not an answer, but costs nothing."
    return _MESSAGES[outcome.verdict].format(word=word, price=_price(before, outcome.game))


def _price(before: Game, after: Game) -> str:
    if after.score < before.score:
        return f"−{before.score - after.score} points."
    return "Your score cannot go lower." if after.mistakes > before.mistakes else "Free."


def _crumbles(word: str, before: Game, after: Game) -> str:
    """A fall can bring a word's turn, and can take a hinted word's turn away."""
    if after.finished and len(before.position.words) > 1:
        return f"{word} crumbles, and the last word with it!"
    sentences = [f"{word} crumbles!"]
    if newly_ready := [after.board.written(each) for each in ready_words(after) if not before.can_take(each)]:
        sentences.append(f"Now you can take {' or '.join(newly_ready)}.")
    hidden_before, hidden_now = words_with_hidden_numbers(before), words_with_hidden_numbers(after)
    if hidden_now - hidden_before:
        sentences.append("Your hint will return when its word’s turn comes.")
    elif hidden_before - hidden_now - {after.moves[-1].word}:
        sentences.append("Your hint is back.")
    return " ".join(sentences)


def _not_in_play(word: str, letters: str, board: Board) -> str:
    """`word` is what the message may call the letters."""
    if len(letters) not in WORD_LENGTHS and all(len(answer) in WORD_LENGTHS for answer in board.words):
        too = "short" if len(letters) < WORD_LENGTHS.start else "long"
        return f"Too {too}: words have four to seven letters. Free."
    if word == letters and lexicon.is_word(word):
        return f"{word} is a word, but not one in play today. Free."
    return f"{word} is not in our list. Free."
