"""The engine against a plain search that knows only the rows a player sees, on boards made to be awkward."""

from functools import cache
from itertools import chain, pairwise
from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from crumble.engine import audit, play
from crumble.engine.answers import ANSWER_LENGTHS
from crumble.engine.board import Board
from crumble.engine.decoys import other_words
from crumble.engine.game import Verdict, replay
from crumble.engine.grid import LARGEST
from crumble.engine.hints import cost_of_rest, hint, show_rest
from crumble.engine.result import steps_of
from crumble.engine.view import view
from crumble.generator.carving import carve, carve_columns
from crumble.generator.style import STANDARD_STYLE
from tests.helpers.playing import paths_for
from tests.helpers.words import vocabulary_of

SHAPES = [(7, 7, 6, 6, 5, 5), (4, 6, 5, 7, 4, 5, 5), (4, 5, 4, 5, 4, 5, 4, 5)]


@st.composite
def boards(draw):
    """Clearable, and from few letters, so that words are often traceable on each other's tiles."""
    rng = Random(draw(st.integers(0, 10**6)))
    carving = draw(st.sampled_from([classic_carving, carving_of_any_shape, carving_of_any_shape]))(rng)
    size, routes = carving.size, carving.routes
    letters = ["."] * size.cells
    for tile in chain(*routes):
        letters[tile] = rng.choice("ABCDEÑΩ")
    words = tuple("".join(letters[tile] for tile in route) for route in routes)
    board = Board("Any", tuple(size.split("".join(letters))), words)
    assume(not audit.faults(board, by_link=True) and board.solver.paths_tried < 600)
    return board


def classic_carving(rng):
    while not (carving := carve(rng.choice(SHAPES), rng, style=STANDARD_STYLE)):
        pass
    return carving


def carving_of_any_shape(rng):
    height, width = rng.randint(1, LARGEST.height), rng.randint(2, LARGEST.width)
    while True:
        heights = tuple(rng.randint(max(1, height - 2), height) for _ in range(width))
        cuts = sorted(rng.choices(range(sum(heights)), k=rng.randrange(8)))
        lengths = [end - start for start, end in pairwise([0, *cuts, sum(heights)])]
        if set(lengths) <= set(ANSWER_LENGTHS) and (
            found := carve_columns(heights, lengths, rng, STANDARD_STYLE, most_lit=8)
        ):
            return found


def fallen(rows, path):
    columns = [
        "".join(letter for r, letter in enumerate(column) if (r, c) not in path).replace(".", "")
        for c, column in enumerate(zip(*rows, strict=True))
    ]
    return tuple(map("".join, zip(*(column.rjust(len(rows), ".") for column in columns), strict=True)))


@cache
def clearable(rows, words):
    return not words or any(
        clearable(fallen(rows, path), words - {word}) for word in words for path in paths_for(rows, word)
    )


def traces(game):
    rows = view(game).rows
    return [path for word in sorted(game.position.words) for path in paths_for(rows, word)]


@settings(max_examples=40)
@given(boards(), st.randoms(use_true_random=False))
def test_a_word_is_taken_exactly_when_the_board_stays_clearable(board, rng):
    game = replay(board)
    while not game.finished:
        rows, taken = tuple(view(game).rows), []
        for path in traces(game):
            verdict, after, word = play.trace(game, path)
            safe = clearable(fallen(rows, path), game.position.words - {word})

            assert (verdict is Verdict.CLEARED) == safe
            assert tuple(view(after).rows) == (fallen(rows, path) if safe else rows) or after.finished
            taken += [after] * safe
        game = rng.choice(taken)

    assert view(game).rows == ["." * len(row) for row in board.rows]
    assert sorted(step.word for step in steps_of(game)) == sorted(board.words)


@settings(max_examples=60)
@given(boards(), st.randoms(use_true_random=False))
def test_following_the_hints_leads_to_the_end_from_wherever_a_player_is(board, rng):
    game = replay(board)
    for _ in range(rng.randrange(10)):
        if not game.finished:
            game = (hint(game) if rng.random() < 0.5 else play.trace(game, rng.choice(traces(game)))).game
    stuck = game

    while not game.finished:
        verdict, game, _ = hint(game)
        if verdict is Verdict.NOTHING_TO_HINT:
            verdict, game, _ = play.trace(game, view(game).hint)
            assert verdict is Verdict.CLEARED
        assert game.hints <= len(board.letters)

    assert replay(board, game.moves) == game
    # Being shown the rest makes those same moves, at the price that it stated.
    assert show_rest(stuck).game.moves[stuck.turn + 1 :] == game.moves[stuck.turn :]
    assert cost_of_rest(stuck) == stuck.score - game.score


@settings(max_examples=15)
@given(boards())
def test_other_words_are_those_traceable_wherever_a_player_can_be_asked_to_move(board):
    rng = Random(board.letters)
    words = {"".join(rng.choices("ABCDEÑΩ", k=4)) for _ in range(40)} - set(board.words)
    seen, waiting = set(), [(board.rows, frozenset(board.words))]
    for rows, left in waiting:
        if (len(left) > 1 or rows == board.rows) and (rows, left) not in seen and clearable(rows, left):
            seen.add((rows, left))
            waiting += [
                (fallen(rows, path), left - {word}) for word in left for path in paths_for(rows, word)
            ]

    expected = {word for word in words if any(paths_for(rows, word) for rows, _ in seen)}

    assert other_words(board, vocabulary_of(words)).keys() == expected
