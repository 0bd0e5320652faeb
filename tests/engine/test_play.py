import pytest

from crumble.engine import play
from crumble.engine.game import Verdict, replay
from crumble.engine.scoring import score_for
from crumble.engine.view import SlotState, view
from tests.helpers.playing import NOISES
from tests.helpers.positions import RECORDED_GAMES, after, recorded_board, trace


def as_recorded(game):
    seen = view(game)
    return {
        "rows": seen.rows,
        "lit": [slot.length for slot in seen.slots if slot.state is SlotState.LIT],
        "shown": sorted(slot.word for slot in seen.slots if slot.word),
        "mistakes": seen.mistakes,
        "score": seen.score,
        "finished": seen.finished,
    }


@pytest.mark.parametrize("name", RECORDED_GAMES)
def test_a_recorded_game_replays_exactly(name):
    game = replay(recorded_board(name))
    assert as_recorded(game) == RECORDED_GAMES[name]["start"]

    for step in RECORDED_GAMES[name]["steps"]:
        verdict, game, word = play.trace(game, [tuple(cell) for cell in step["path"]])

        assert {"path": step["path"], "word": word, "verdict": verdict, **as_recorded(game)} == step


@pytest.mark.parametrize("name", RECORDED_GAMES)
def test_a_mirrored_board_keeps_every_verdict(name):
    game = replay(recorded_board(name).mirrored())

    for step in RECORDED_GAMES[name]["steps"]:
        verdict, game, _ = play.trace(game, [(row, 5 - column) for row, column in step["path"]])

        assert verdict == step["verdict"]


def test_a_word_that_would_strand_another_is_held_for_free():
    verdict, game, _ = trace(replay(NOISES), "CRASH")

    assert verdict is Verdict.NOT_YET
    assert (game.mistakes, game.held, view(game).rows) == (0, {"CRASH"}, list(NOISES.rows))


def test_a_decoy_forgiven_later_is_refunded():
    game = after(NOISES, "BOWL BLANK")

    refunded = replay(NOISES.forgiving(["BOWL"]), game.moves)

    assert (refunded.charged, refunded.score, refunded.turn) == (("BLANK",), 85, 2)
    assert trace(refunded, "BOWL").verdict is Verdict.FITS_THEME


def test_each_mistake_costs_fifteen_down_to_ten():
    assert [score_for(mistakes) for mistakes in range(9)] == [100, 85, 70, 55, 40, 25, 10, 10, 10]


def test_slots_stand_longest_first_whatever_order_the_file_gave():
    reordered = type(NOISES)(NOISES.theme, NOISES.rows, NOISES.words[::-1])

    fives = [word for word in NOISES.slots if len(word) == 5]

    assert reordered.slots == NOISES.slots
    assert [len(word) for word in NOISES.slots] == [6, 6, 5, 5, 5, 5, 4]
    assert fives != sorted(fives)
