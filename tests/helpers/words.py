"""Small vocabularies, and ways of checking two words against each other."""

from crumble.engine.vocabulary import Vocabulary
from crumble.lexicon.wordplay.compounds import after
from crumble.lexicon.wordplay.sounds import endings, pronunciations, unstressed


def vocabulary_of(common, offensive=(), families=()):
    return Vocabulary(common, offensive, families)


def related(vocabulary, word, other):
    return other in vocabulary.forms(word) or word in vocabulary.forms(other)


def go_together(first, second):
    """Whether a dictionary lists the two in this order, joined or apart. CAR and PET pass, by accident."""
    return second in after(first).listed


def rhyme(word, other):
    """Whether two words rhyme in American English."""
    said = pronunciations([word, other])
    return word != other and bool(endings(said[word]) & endings(said[other]))


def sound_alike(word, other):
    """Whether two words are homophones in American English."""
    said = pronunciations([word, other])
    return word != other and bool(unstressed(said[word]) & unstressed(said[other]))
