"""Boards that are cut to a class's list."""

from functools import cache
from random import Random

from crumble import lexicon
from crumble.engine.answers import Answer
from crumble.generator import Theme
from crumble.generator.cut_to_list import cut_to_list


@cache
def board_of(text, title="Our words"):
    """The one board for entries such as "gato: cat, perro"."""
    answers = [Answer.typed(*entry.split(":")) for entry in text.split(",")]
    [board] = cut_to_list(Theme(title, ()), answers, lexicon.vocabulary(), Random(0), decoys=False)
    return board


def spanish():
    return board_of("años: years, el niño: the boy, mañana: tomorrow, sí: yes, ¿qué tal?: how are you?")
