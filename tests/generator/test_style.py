from random import Random
from statistics import mean

import pytest

from benchmarks.gentleness import corners, paths, reads_backwards
from crumble import lexicon
from crumble.engine import audit
from crumble.engine.board import Difficulty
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
        mean(corners(path) for board in each for path in paths(board)) for each in boards.values()
    )

    assert gentle < fair - 0.25


def test_gentle_answers_less_often_read_backwards(boards):
    gentle, fair = (
        mean(reads_backwards(path) for board in each for path in paths(board)) for each in boards.values()
    )

    assert gentle < fair - 0.15
