import pytest

from crumble.lexicon import common_crossword_words, crossword_words
from crumble.loose_ends.rules.explainer import Explainer


@pytest.fixture(scope="session")
def explainer():
    return Explainer(crossword_words(), common_crossword_words())
