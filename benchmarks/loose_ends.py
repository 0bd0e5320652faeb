"""Loose Ends: the explainer's size and speed, and how the computer players fare against each other.

nice python benchmarks/loose_ends.py [GAMES]
"""

import sys
import tracemalloc
from collections import defaultdict
from itertools import combinations
from random import Random
from statistics import mean, median
from time import process_time

from crumble.lexicon import common_crossword_words, crossword_words
from crumble.loose_ends.rules.computer import Strength, computer_move, suggest
from crumble.loose_ends.rules.explainer import Explainer
from crumble.loose_ends.rules.game import Game, Move, replay
from crumble.loose_ends.rules.play import legal_moves
from crumble.loose_ends.rules.tiles import new_deal
from crumble.loose_ends.rules.view import seat_view

STAND_IN_WORDS = 10_000

Thinking = dict[Strength, list[float]]


def new_explainer() -> Explainer:
    return Explainer(crossword_words(), common_crossword_words())


def play(seed: int, seats: tuple[Strength, ...], explainer: Explainer, thinking: Thinking) -> list[Game]:
    rng = Random(seed)
    positions = [replay(new_deal(len(seats), rng))]
    while (seat := positions[-1].to_move) is not None:
        began = process_time()
        move = computer_move(positions[-1], seats[seat], explainer, rng)
        thinking[seats[seat]].append(process_time() - began)
        positions.append(positions[-1].after(move))
    return positions


def report_index() -> None:
    began = process_time()
    new_explainer()
    seconds = process_time() - began
    tracemalloc.start()
    explainer = new_explainer()
    built, peak = tracemalloc.get_traced_memory()
    rng = Random(0)
    while (cache := explainer.letters_that_fit.cache_info()).currsize != cache.maxsize:
        explainer.letters_that_fit("..." + "".join(rng.choices("." * 20 + "AEIOLNRST", k=11)) + "...")
    full, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(
        f"Index: {seconds:.2f} s and {peak / 1e6:.1f} MB at most to build; {built / 1e6:.1f} MB kept, ",
        end="",
    )
    print(f"{full / 1e6:.1f} MB with its cache full")


def report_listing(explainer: Explainer) -> None:
    games = [play(seed, (Strength.MEDIUM,) * 2, explainer, defaultdict(list)) for seed in range(10)]
    positions = [(game.board, game.racks[game.to_move or 0]) for each in games for game in each[:-1]]
    for label, cold in (("with an empty cache", True), ("as in play", False)):
        times = []
        for board, rack in positions:
            if cold:
                explainer.letters_that_fit.cache_clear()
            began = process_time()
            list(legal_moves(board, rack, explainer))
            times.append(process_time() - began)
        print(f"Listing a rack's moves, {label}: {spread(times)} over {len(times)} positions")


def report_match(
    stronger: Strength, weaker: Strength, games: int, explainer: Explainer, thinking: Thinking
) -> None:
    """Each deal is played twice, with the seats changed over."""
    leads = []
    for number in range(games):
        seat = number % 2
        seats = (weaker, stronger) if seat else (stronger, weaker)
        count = play(number // 2, seats, explainer, thinking)[-1].final_count
        assert count is not None
        leads.append(count.totals[1 - seat] - count.totals[seat])
    won, tied = sum(lead > 0 for lead in leads), leads.count(0)
    print(
        f"{stronger} against {weaker}: won {won} and tied {tied} of {games}, by {mean(leads):.1f} on average"
    )


def report_stand_in(strength: Strength, games: int, explainer: Explainer) -> None:
    """A model of a person: the cheapest move that a small vocabulary explains, with no help unless stuck."""
    familiar = common_crossword_words()[:STAND_IN_WORDS]
    vocabulary = Explainer(familiar, familiar)
    won = 0
    for number in range(games):
        rng, seat = Random(number // 2), number % 2
        game = replay(new_deal(2, rng))
        while (mover := game.to_move) is not None:
            move: Move | None = None
            if mover == seat:
                view = seat_view(game, seat)
                move = suggest(view, vocabulary) or suggest(view, explainer)
            game = game.after(move or computer_move(game, strength, explainer, rng))
        won += game.final_count is not None and game.final_count.winners == (seat,)
    print(f"A player of {STAND_IN_WORDS:,} words against {strength}: won {won} of {games}")


def spread(seconds: list[float]) -> str:
    return f"median {median(seconds) * 1000:.1f} ms, slowest {max(seconds) * 1000:.0f} ms"


def main(games: int) -> None:
    print("Times are processor time.")
    report_index()
    explainer = new_explainer()
    report_listing(explainer)
    thinking: Thinking = defaultdict(list)
    for weaker, stronger in combinations(Strength, 2):
        report_match(stronger, weaker, games, explainer, thinking)
    for strength in (Strength.EASY, Strength.MEDIUM):
        report_stand_in(strength, games, explainer)
    for strength in Strength:
        print(f"A move by {strength}: {spread(thinking[strength])}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
