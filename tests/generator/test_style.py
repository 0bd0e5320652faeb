from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from crumble import lexicon
from crumble.engine import audit
from crumble.engine.board import Difficulty
from crumble.engine.grid import settle
from crumble.generator import generate
from tests.helpers.fair_boards import theme_of

FAMILIAR = "EAGLE ROBIN DUCK HAWK PIGEON FALCON SPARROW GOOSE DOVE TURKEY"
UNFAMILIAR = "PIPIT EGRET SMEW SKUA AVOCET GODWIT BITTERN VIREO RHEA HOOPOE"
BIRDS = theme_of(f"{FAMILIAR} {UNFAMILIAR}", "Birds")


@pytest.fixture(scope="module")
def boards():
    return {
        difficulty: [generate(BIRDS, difficulty, lexicon.vocabulary(), Random(seed)) for seed in range(15)]
        for difficulty in (Difficulty.GENTLE, Difficulty.FAIR)
    }


def steps_of_each_answer(boards):
    """Each step is how far it goes down, and how far right."""
    for board in boards:
        position = board.solver.start
        for word, route, _ in board.solver.longest_run():
            path = settle(position.tiles).path(route)
            yield [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
            position = position.after(word, route)


def test_a_gentle_board_opens_with_two_words_that_can_be_taken_and_more_than_half_hidden(boards):
    for board in boards[Difficulty.GENTLE]:
        assert len(audit.safe_at_start(board)) >= 2
        assert len(audit.lit_at_start(board)) < len(board.words) / 2


def test_a_harder_board_may_open_with_one(boards):
    assert min(len(audit.safe_at_start(board)) for board in boards[Difficulty.FAIR]) == 1


def test_gentle_answers_are_more_often_familiar(boards):
    gentle, fair = (
        mean(word in FAMILIAR.split() for board in each for word in board.words) for each in boards.values()
    )

    assert gentle > fair + 0.1


def test_gentle_answers_turn_fewer_corners(boards):
    gentle, fair = (
        mean(sum(a != b for a, b in pairwise(steps)) for steps in steps_of_each_answer(each))
        for each in boards.values()
    )

    assert gentle < fair - 0.25


def test_gentle_answers_more_often_read_rightwards_or_downwards(boards):
    gentle, fair = (
        mean(sum(map(sum, steps)) > 0 for steps in steps_of_each_answer(each)) for each in boards.values()
    )

    assert gentle > fair + 0.15
