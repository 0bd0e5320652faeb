"""The rules that every generated board keeps, and themes to try them on."""

from itertools import combinations

from crumble import lexicon
from crumble.engine import audit
from crumble.engine.decoys import other_words
from crumble.generator import Theme
from tests.helpers.words import related


def theme_of(words, title="Café menu", **fields):
    return Theme(title, tuple(words.split()), **fields)


CAFE = theme_of(
    "LATTE MOCHA SCONE BAGEL MUFFIN TOAST CREPE QUICHE SOUP CAKE COCOA BROWNIE WAFFLE PANINI ECLAIR SALAD"
)


def assert_fair(board, theme, difficulty, *, may_leave_band=False):
    vocabulary = lexicon.vocabulary()
    assert audit.faults(board) == []
    assert audit.warnings(board, vocabulary) == []
    assert audit.has_not_yet(board)
    assert board.difficulty is difficulty
    assert may_leave_band or len(board.decoys) in difficulty.band
    assert set(board.words) <= set(theme.words)
    assert not [pair for pair in combinations(board.words, 2) if related(vocabulary, *pair)]

    fitting = vocabulary.fitting(theme.listed)
    playable = {word for word in fitting if 4 <= len(word) <= 7}
    traceable = other_words(board, vocabulary, playable).keys()
    assert not board.decoys & fitting
    assert board.decoys <= traceable & vocabulary.common
    assert traceable & playable <= board.also_fits
