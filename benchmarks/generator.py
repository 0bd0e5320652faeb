"""How fast Gentle boards come, in processor time.

    python -m benchmarks.generator [--themes 12] [--every-theme]

A board's time includes judging its theme afresh, but not loading the word lists.
"""

import statistics
import time
from random import Random

import typer

from crumble import lexicon
from crumble.engine.board import Difficulty
from crumble.generator import Theme, generate
from crumble.lexicon.meanings.judgement import with_near_words
from crumble.lexicon.meanings.thesaurus import keep_possible_decoys
from crumble.making.shipped_themes import shipped_themes

SEEDS = 10
PROMPT_SECONDS = 2


def seconds_for(theme: Theme, seed: int) -> float:
    started = time.process_time()
    generate(with_near_words(theme), Difficulty.GENTLE, lexicon.vocabulary(), Random(seed))
    return time.process_time() - started


def main(themes: int = 12, every_theme: bool = False) -> None:
    shipped = shipped_themes()
    keep_possible_decoys()
    seconds_for(shipped[0], 0)
    means = []
    for theme in Random(0).sample(shipped, themes):
        means.append(statistics.mean(seconds_for(theme, seed) for seed in range(SEEDS)))
        print(f"{theme.title:36}{means[-1]:8.3f} s", flush=True)
    print(f"{'Mean':36}{statistics.mean(means):8.3f} s")
    if every_theme:
        report_every_theme(shipped)


def report_every_theme(shipped: list[Theme]) -> None:
    times = sorted(seconds_for(theme, seed) for seed, theme in enumerate(shipped))
    prompt = sum(seconds <= PROMPT_SECONDS for seconds in times) / len(times)
    print(
        f"A board from each of the {len(times)} themes: {prompt:.1%} within {PROMPT_SECONDS} s; "
        f"median {statistics.median(times):.3f} s, slowest {times[-1]:.2f} s."
    )


if __name__ == "__main__":
    typer.run(main)
