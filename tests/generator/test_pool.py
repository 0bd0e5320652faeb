from itertools import combinations
from random import Random

import pytest

from crumble import lexicon
from crumble.errors import Refusal
from crumble.generator import Theme
from crumble.generator.pool import MAX_POOL, Pool
from tests.helpers.fair_boards import CAFE, theme_of
from tests.helpers.words import related

FIVE_SIXES = "MUFFIN QUICHE WAFFLE PANINI ECLAIR"
TANGLED = (
    "STORM STORMS STORMY STORMED RAIN RAINS RAINY RAINBOW TRAIN SNOW SNOWY SNOWED HAIL SLEET THUNDER FROST"
)


def pool_of(words, required=""):
    return Pool(theme_of(words), lexicon.vocabulary(), required.split())


@pytest.mark.parametrize(
    ("words", "required", "advice"),
    [
        (FIVE_SIXES, "", "add a word of six letters"),
        ("", "", "add at least six more words, such as six of six letters"),
        ("LATTE MOCHA SCONE BAGEL TOAST CREPE COCOA SALAD", "", "add a word of six letters"),
        ("STORMS STORMY QUICHE WAFFLE PANINI ECLAIR", "", "(?s)add a word of six letters.*STORMS and STORMY"),
        ("RAINBOW RAIN THUNDER DRIZZLE BREEZE SLEET", "", "(?s)four or seven letters.*RAIN and RAINBOW"),
        (f"{FIVE_SIXES} BUGGER", "", "(?s)add a word of six letters.*offensive: BUGGER"),
        (f"{FIVE_SIXES} COFFEE BROWNIE", "BROWNIE", "including BROWNIE, .* add a word of five letters"),
        (FIVE_SIXES, "TEA", "TEA cannot be an answer, as an answer has four to seven letters"),
        (FIVE_SIXES, "STORM STORMY", "STORM and STORMY cannot share a board"),
        (FIVE_SIXES, "RAINBOW THUNDER DRIZZLE TORNADO CYCLONE", "35 letters.*Require fewer"),
    ],
)
def test_an_impossible_pool_is_refused_with_what_would_fix_it(words, required, advice):
    with pytest.raises(Refusal, match=advice):
        pool_of(words, required)


def test_a_pool_past_the_limit_is_refused():
    words = tuple(sorted(lexicon.vocabulary().common)[: MAX_POOL + 1])

    with pytest.raises(Refusal, match="the limit is 1,000"):
        Pool(Theme("Words", words), lexicon.vocabulary())


@pytest.mark.parametrize("seed", range(30))
def test_a_pool_is_refused_exactly_when_no_choice_of_its_words_fills_a_board(seed):
    def fills_a_board(words):
        return sum(map(len, words)) == 36 and not any(
            a in b or b in a or related(lexicon.vocabulary(), a, b) for a, b in combinations(words, 2)
        )

    rng = Random(seed)
    words = rng.sample(TANGLED.split(), 13)

    if any(fills_a_board(choice) for count in (6, 7, 8) for choice in combinations(words, count)):
        pool = pool_of(" ".join(words))
        assert all(fills_a_board(pool.draw(rng)) for _ in range(10))
    else:
        with pytest.raises(Refusal):
            pool_of(" ".join(words))


def test_boards_of_six_seven_and_eight_words_are_all_drawn():
    pool, rng = pool_of(" ".join([*CAFE.words, "MILK", "TART"])), Random(0)

    assert {len(pool.draw(rng)) for _ in range(30)} == {6, 7, 8}
