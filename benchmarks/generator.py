"""How fast Gentle boards come, in processor time, beside a baseline generator on the same themes.

    python benchmarks/generator.py BASELINE.py [--themes 12] [--boards 2] [--tell-baseline] [--every-theme]

The baseline is run as `BASELINE.py THEME.json COMMON_WORDS.txt gentle COUNT`, and must print its mean
processor seconds for a board. Neither side is timed while it loads its words. Our time includes working
out the near words afresh for each board. With --tell-baseline, the baseline is handed them too.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random

import typer

from crumble import lexicon
from crumble.engine.board import Difficulty
from crumble.formats.theme_file import write_theme
from crumble.generator import Theme, generate
from crumble.lexicon.meanings.judgement import with_near_words
from crumble.lexicon.meanings.thesaurus import keep_possible_decoys
from crumble.making.shipped_themes import shipped_themes

OUR_SEEDS = 10
PROMPT_SECONDS = 2


def our_seconds(theme: Theme, seed: int) -> float:
    started = time.process_time()
    generate(with_near_words(theme), Difficulty.GENTLE, lexicon.vocabulary(), Random(seed))
    return time.process_time() - started


def baseline_seconds(script: Path, theme: Theme, boards: int) -> float:
    vocabulary = lexicon.vocabulary()
    with tempfile.TemporaryDirectory() as folder:
        theme_file, words_file = Path(folder, "theme.json"), Path(folder, "common.txt")
        # The baseline knows nothing of forms, so it is told of each one.
        with_forms = replace(theme, also_fits=frozenset(theme.fitting(vocabulary)))
        theme_file.write_text(write_theme(with_forms), encoding="utf-8")
        words_file.write_text("\n".join(sorted(vocabulary.common)))
        command = [sys.executable, str(script), str(theme_file), str(words_file), "gentle", str(boards)]
        return float(subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout)


def main(
    baseline: Path, themes: int = 12, boards: int = 2, tell_baseline: bool = False, every_theme: bool = False
) -> None:
    shipped = shipped_themes()
    started = time.process_time()
    keep_possible_decoys()
    loading = time.process_time() - started
    our_seconds(shipped[0], 0)
    ours, theirs = [], []
    print(f"{'Seconds for a board':36}{'ours':>8}{'baseline':>10}")
    for theme in Random(0).sample(shipped, themes):
        ours.append(statistics.mean(our_seconds(theme, seed) for seed in range(OUR_SEEDS)))
        theirs.append(baseline_seconds(baseline, with_near_words(theme) if tell_baseline else theme, boards))
        print(f"{theme.title:36}{ours[-1]:8.3f}{theirs[-1]:10.3f}", flush=True)
    print(f"{'Mean':36}{statistics.mean(ours):8.3f}{statistics.mean(theirs):10.3f}")
    print(f"{sum(theirs) / sum(ours):.0f} times as fast as the baseline.")
    with_loading = statistics.mean(theirs) / (statistics.mean(ours) + loading)
    print(f"{with_loading:.0f} times if the table of meanings is loaded for each board ({loading:.3f} s).")
    if every_theme:
        report_every_theme(shipped)


def report_every_theme(shipped: list[Theme]) -> None:
    times = sorted(our_seconds(theme, seed) for seed, theme in enumerate(shipped))
    prompt = sum(seconds <= PROMPT_SECONDS for seconds in times) / len(times)
    print(
        f"A board from each of the {len(times)} themes: {prompt:.1%} within {PROMPT_SECONDS} s; "
        f"median {statistics.median(times):.3f} s, slowest {times[-1]:.2f} s."
    )


if __name__ == "__main__":
    typer.run(main)
