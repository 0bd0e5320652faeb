"""How well nearness finds what fits a theme, and how often an unreviewed board charges a word that does.

    python -m benchmarks.meanings [--subjects tuning] [--boards 10] [--show-decoys]

The subjects in meanings_subjects/ are not shipped themes, and what fits them is model-labelled. Tune with
`tuning` alone: `kept-aside` is for the last measure. `wordplay` has themes that follow a rule.
"""

import csv
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import typer

from crumble import lexicon
from crumble.engine.board import Board, Difficulty
from crumble.errors import Refusal
from crumble.generator import Theme, generate
from crumble.lexicon.meanings import thesaurus
from crumble.lexicon.meanings.judgement import Judgement
from crumble.making.shipped_themes import shipped_themes

SUBJECTS = Path(__file__).with_name("meanings_subjects")
GIVEN_WORDS = 12


class Case(NamedTuple):
    theme: Theme
    """A title and a dozen words, with what was found to be near them."""
    fits: Collection[str]
    """Other words that fit, of which the judgement was not told."""


def judged(title: str, words: list[str], fits: list[str], hidden: Collection[str] = ()) -> Case:
    theme = Theme(title, tuple(words))
    return Case(replace(theme, near=frozenset(Judgement(theme, hidden).near)), fits)


def hidden_themes() -> Iterator[Case]:
    """The shipped themes from which the thesaurus learnt."""
    for seed, theme in enumerate(shipped_themes()):
        words = Random(seed).sample(theme.words, len(theme.words))
        if theme.title in thesaurus.theme_numbers() and (others := words[GIVEN_WORDS:]):
            yield judged(theme.title, words[:GIVEN_WORDS], others, hidden=[theme.title])


def new_subjects(name: str) -> Iterator[Case]:
    with (SUBJECTS / f"{name}.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            yield judged(row["theme"], row["words"].upper().split(), row["also fits"].upper().split())


def report_freed(label: str, cases: list[Case]) -> None:
    """Only common words are counted, since no other can be a decoy."""
    vocabulary = lexicon.vocabulary()
    found, shares = [], []
    for theme, fits in cases:
        free = theme.fitting(vocabulary) & vocabulary.common
        found += [word in free for word in fits if word in vocabulary.common]
        shares.append(len(free) / len(vocabulary.common))
    print(
        f"{label} ({len(cases)}): {sum(found) / len(found):.1%} of {len(found):,} words that fit are free, "
        f"among at most {max(shares):.1%} of common words."
    )


def tricky_board(theme: Theme, seed: int) -> Board | None:
    try:
        return generate(theme, Difficulty.TRICKY, lexicon.vocabulary(), Random(seed))
    except Refusal:
        return None


def report_charged(label: str, cases: list[Case], boards: int, show_decoys: bool) -> None:
    made = unfair = 0
    for theme, fits in cases:
        for board in filter(None, (tricky_board(theme, seed) for seed in range(boards))):
            charged = board.decoys & lexicon.vocabulary().fitting(fits)
            made += 1
            unfair += bool(charged)
            if show_decoys:
                print(f"  {theme.title}: {' '.join(sorted(board.decoys))} {sorted(charged) or ''}")
    print(
        f"{label}: {made} of {len(cases) * boards} Tricky boards were made, "
        f"and {unfair} ({unfair / made:.1%}) charge a word that fits."
    )


def main(subjects: str = "tuning", boards: int = 10, show_decoys: bool = False) -> None:
    if subjects != "wordplay":
        report_freed("Hidden shipped themes", list(hidden_themes()))
    cases = list(new_subjects(subjects))
    report_freed("New subjects", cases)
    report_charged("With meanings", cases, boards, show_decoys)
    without = [Case(replace(theme, near=frozenset()), fits) for theme, fits in cases]
    report_charged("Without", without, boards, show_decoys=False)


if __name__ == "__main__":
    typer.run(main)
