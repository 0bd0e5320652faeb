from dataclasses import replace
from random import Random

import pytest

from crumble import lexicon
from crumble.engine import audit
from crumble.engine.board import Difficulty
from crumble.engine.word_finder import sightings
from crumble.errors import Refusal
from crumble.generator import generate, search
from tests.helpers.fair_boards import CAFE, assert_fair, theme_of
from tests.helpers.words import vocabulary_of


def make(theme=CAFE, difficulty=Difficulty.FAIR, seed=0, **options):
    return generate(theme, difficulty, lexicon.vocabulary(), Random(seed), **options)


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("seed", range(4))
def test_sixteen_words_make_fair_boards_of_every_difficulty(difficulty, seed):
    board = make(CAFE, difficulty, seed)

    assert_fair(board, CAFE, difficulty)
    assert len(audit.lit_at_start(board)) >= 2
    assert len(board.solver.reachable()) > len(board.words), "there is a choice of order"


def test_a_pool_with_no_word_to_spare_makes_a_board():
    theme = theme_of("RUMBLE SPLASH CLANG CRASH GROWL KNOCK BOOM")

    assert_fair(make(theme), theme, Difficulty.FAIR)


def test_the_seed_decides_the_board_and_the_order_of_the_pool_does_not():
    assert make(seed=1) == make(replace(CAFE, words=CAFE.words[::-1]), seed=1) != make(seed=2)


def test_a_seed_gives_the_board_that_it_gave_in_the_first_release():
    assert make(seed=1).rows == ("QUNIET", "UEFFAO", "MPTSBI", "IANINN", "WAFEIW", "CHFLRO")


def test_the_list_of_answers_does_not_give_away_an_order_of_play():
    words = make().words

    assert list(words) == sorted(words, key=lambda word: (-len(word), word))


@pytest.mark.parametrize("seed", range(3))
def test_required_words_are_answers_even_if_the_pool_lacks_them(seed):
    assert {"SOUP", "TEACUP"} <= set(make(seed=seed, required=["SOUP", "TEACUP"]).words)


def test_a_narrower_band_is_kept_to():
    assert len(make(band=range(12, 13)).decoys) == 12


@pytest.mark.parametrize(
    "theme",
    [replace(CAFE, title="Brown café"), replace(CAFE, also_fits=frozenset({"BROWNED"}))],
    ids=["a word of the title", "a form of a listed word"],
)
def test_a_word_that_fits_is_listed_as_free(theme):
    assert "BROWN" in make(required=["BROWNIE"]).decoys
    assert "BROWN" in make(theme, required=["BROWNIE"]).also_fits


def test_a_word_ruled_offensive_can_no_longer_be_traced():
    common = lexicon.vocabulary().common
    banned = {word for word in make().decoys if not any(word in w + " " + w[::-1] for w in CAFE.words)}

    board = generate(CAFE, Difficulty.FAIR, vocabulary_of(common, banned), Random(0))

    assert not banned & CAFE.board(board.rows, board.words, vocabulary_of(common)).decoys


def test_a_hard_pool_is_given_up_at_the_limit():
    full_of_other_words = theme_of("STREAMS PLANETS HEARTS SEATS TRAINS NOTES")

    with pytest.raises(Refusal, match=r"No gentle board .* limit of 300 tries\. Add more words"):
        make(full_of_other_words, Difficulty.GENTLE, limit=300)


def test_a_theme_with_no_title_is_refused():
    with pytest.raises(Refusal, match="needs a title"):
        make(replace(CAFE, title=" "))


def test_words_of_repeated_letters_use_up_the_limit_in_few_tries(monkeypatch):
    passes = []
    monkeypatch.setattr(search, "sightings", lambda *grid: passes.append(grid) or sightings(*grid))

    with pytest.raises(Refusal, match="limit"):
        make(theme_of("AAAAAA AAAAAB AAAABA AAABAA BAAAAB ABAABA"), limit=2000)

    assert 0 < len(passes) < 50
