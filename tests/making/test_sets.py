from itertools import combinations
from random import Random

import pytest

from benchmarks.sets import class_lists, least_possible
from crumble import lexicon
from crumble.engine import audit
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.generator import Theme
from crumble.generator.pool import Pool
from crumble.generator.usable_words import unusable
from crumble.making import set_search
from crumble.making.fillers import suitable_fillers
from crumble.making.orders import Order
from crumble.making.set_plans import chosen_words, plan_set
from crumble.making.set_search import find_set

FRUIT = "APPLE PEAR PLUM BANANA CHERRY"


def plan_of(words, title="Our words"):
    return plan_set(Theme(title, tuple(words.upper().split())))


def boards_of(plan, no_decoys=True):
    groups = tuple(board.words for board in plan.boards)
    return find_set(Order(plan.theme, Difficulty.GENTLE, seeds=(0,), groups=groups, no_decoys=no_decoys))


@pytest.mark.parametrize("seed", range(8))
def test_a_plan_holds_each_word_on_the_fewest_boards_that_can_be_filled(seed):
    rng = Random(seed)
    words = rng.sample(sorted(lexicon.vocabulary().common), rng.randint(1, 30))

    plan = plan_of(" ".join(words))

    assert sorted(word for board in plan.boards for word in board.own) == sorted(words)
    assert len(plan.boards) == least_possible(words)
    for board in plan.boards:
        assert sum(map(len, board.words)) == 36
        Pool(Theme("Our words", board.words), lexicon.vocabulary(), board.words)


def test_forms_of_one_word_go_on_different_boards():
    plan = plan_of("play plays played playing jump")

    assert len(plan.boards) == 4
    assert all(len({"PLAY", "PLAYS", "PLAYED", "PLAYING"} & set(board.words)) == 1 for board in plan.boards)


def test_the_lists_own_words_make_up_the_letters_before_any_filler_does():
    plan = plan_of(class_lists()["Planets"])

    assert not plan.fillers and any(board.repeats for board in plan.boards)


def test_words_that_cannot_be_used_are_given_with_their_reasons():
    plan = plan_of(f"{FRUIT} FIG PINEAPPLE BUGGER LEMMON")

    assert plan.left_out == {
        "an answer has four to seven letters": ["FIG", "PINEAPPLE"],
        "an answer cannot be a word that some find offensive": ["BUGGER"],
    }
    assert plan.unknown == ["LEMMON"]


def test_a_list_with_no_usable_word_is_refused_with_the_reasons():
    with pytest.raises(Refusal, match=r"(?s)None of these.*four to seven letters: CAT, HAT"):
        plan_of("cat hat")


def test_a_list_may_fill_ten_boards_and_no_more():
    sevens = [word for word in lexicon.filler_words() if len(word) == 7]  # a board holds four

    assert len(plan_of(" ".join(sevens[:40])).boards) == 10
    with pytest.raises(Refusal, match="at most 10 boards, and these 41 words need more"):
        plan_of(" ".join(sevens[:41]))


def test_every_filler_is_a_real_and_harmless_answer():
    fillers = lexicon.filler_words()

    assert not [word for word in fillers if unusable(word, lexicon.vocabulary()) or not lexicon.is_word(word)]
    assert lexicon.unsuitable_words().isdisjoint(fillers)


def test_fillers_are_like_the_list_but_never_grown_up():
    party = suitable_fillers(Theme("Party", ("WINE", "DANCE", "MUSIC", "CAKE")))

    assert "SONG" in party[:10]
    assert {"BEER", "BOOZE", "LIQUOR", "DANCE", "PARTY"}.isdisjoint(party)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "a filler of 7 letters is needed"),
        ("fig", "a filler of 7 letters is needed in place of FIG"),
        ("apples1", "APPLES1 cannot be a filler, as an answer cannot hold a digit"),
        ("bananas", "BANANAS and BANANA cannot share a board"),
    ],
)
def test_a_filler_that_will_not_do_is_refused_with_the_reason(typed, reason):
    plan = plan_of("APPLE PEAR PLUM BANANA CHERRY KIWI")
    assert [len(filler.word) for filler in plan.fillers] == [7]

    with pytest.raises(Refusal, match=f"Board 1: {reason}"):
        chosen_words(plan, [typed])


@pytest.mark.parametrize("title", ["Silent letters", "Short A"])
def test_a_set_has_every_usable_word_on_a_sound_board_with_no_decoys(title):
    plan = plan_of(class_lists()[title], title)

    boards = boards_of(plan)

    assert len(boards) == len(plan.boards)
    assert {word for board in boards for word in board.words} == {
        w for each in plan.boards for w in each.words
    }
    for board in boards:
        assert not board.decoys and not audit.faults(board)
        assert not audit.offences(board, lexicon.vocabulary())


def test_with_decoys_no_word_of_the_list_is_one():
    plan = plan_of(class_lists()["Homophones"], "Homophones")

    boards = boards_of(plan, no_decoys=False)

    assert all(board.decoys and board.decoys.isdisjoint(plan.theme.words) for board in boards)


def test_words_are_swapped_between_boards_when_a_search_fails(monkeypatch):
    plan, generate = plan_of(class_lists()["Silent letters"]), set_search.generate

    def failing_for_the_first(theme, *others, **options):
        if theme.words == plan.boards[0].words:
            raise Refusal("No board was found.")
        return generate(theme, *others, **options)

    monkeypatch.setattr(set_search, "generate", failing_for_the_first)
    boards = boards_of(plan)

    assert {word for board in boards for word in board.words} == set(plan.theme.words)
    assert not any(
        lexicon.vocabulary().related(*pair) for each in boards for pair in combinations(each.words, 2)
    )


def test_a_set_that_cannot_be_laid_is_given_up_with_advice(monkeypatch):
    monkeypatch.setattr(set_search, "TRIES", 0)

    with pytest.raises(Refusal, match=r"No board was found that holds APPLE.*leave out a word"):
        boards_of(plan_of(FRUIT))
