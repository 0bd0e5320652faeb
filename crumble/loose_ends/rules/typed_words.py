"""“Explain it yourself”: fitting the words that a player types into a line."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator

from crumble.errors import Refusal
from crumble.loose_ends.rules.board import EMPTY
from crumble.loose_ends.rules.explainer import Explainer, Word, is_blank, run_from

LONGEST_TEXT = 100
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")  # a line has room for no more


class Misfit(Refusal):
    """The typed words do not explain the line. `run` is the run left without a word, if that is why."""

    def __init__(self, reason: str, run: Word | None = None) -> None:
        super().__init__(reason)
        self.run = run


def fit_typed_words(
    line: str, text: str, standing: Iterable[str], explainer: Explainer, line_name: str
) -> tuple[Word, ...]:
    """Explain the line with every word in the text, in any order, or raise Misfit.

    The `standing` words, last imagined for this line, may explain its other runs without being typed again.
    """
    typed = _read(text, explainer, line_name)
    allowed = filter(explainer.knows, standing)  # a stored game may hold a word that has left the list
    readings = list(_readings(line, sorted({*typed, *allowed})))
    complete = [words for reached, words in readings if reached > len(line)]
    faithful = [words for words in complete if {word.text for word in words}.issuperset(typed)]
    if faithful:
        return min(faithful, key=len)
    for word in typed:
        if not any(_fits(line, start, word) for start in range(len(line))):
            raise Misfit(f"{word} does not fit the tiles in the {line_name}.")
    if complete:
        raise Misfit(f"There is no room in the {line_name} for {' and '.join(typed)} with its other words.")
    run = run_from(line, max(reached for reached, _ in readings))
    raise Misfit(f"The {line_name} still needs a word for {run.text}, with a blank between words.", run)


def runs_without_words(line: str, standing: Iterable[str], explainer: Explainer) -> list[Word]:
    """What the `standing` words leave unexplained. With nothing typed, `fit_typed_words` names the first."""
    allowed, runs, start = list(filter(explainer.knows, standing)), [], 0
    while (stuck := max(reached for reached, _ in _readings(line, allowed, start))) <= len(line):
        run = run_from(line, stuck)
        runs.append(run)
        start = run.start + len(run.text) + 1
    return runs


def _read(text: str, explainer: Explainer, line_name: str) -> list[str]:
    too_much = Misfit(f"That is more than the {line_name} can hold.")
    if len(text) > LONGEST_TEXT:
        raise too_much
    # Phones add accents (CAFÉ) and pasting adds invisible marks; tiles have neither.
    plain = [c for c in unicodedata.normalize("NFKD", text) if unicodedata.category(c) not in ("Mn", "Cf")]
    words = list(dict.fromkeys(re.findall(r"\w+(?:['’]\w+)*", "".join(plain).upper())))
    if len(words) > len(_ORDINALS):
        raise too_much
    for ordinal, word in zip(_ORDINALS, words, strict=False):
        # An unknown word may be an offensive one, so it is never repeated.
        if len(word) > 1 and not explainer.knows(word):
            which = f"{ordinal} word" if len(words) > 1 else "word"
            raise Misfit(f"Your {which} for the {line_name} is not in our list.")
    return [word for word in words if len(word) > 1]  # a lone letter needs no word


def _readings(
    line: str, words: Collection[str], start: int = 0, so_far: tuple[Word, ...] = ()
) -> Iterator[tuple[int, tuple[Word, ...]]]:
    """Every way to begin explaining the line with these words, and how far each gets."""
    yield start, so_far
    if start > len(line):
        return
    if is_blank(line, start):
        yield from _readings(line, words, start + 1, so_far)
    elif is_blank(line, start + 1):
        yield from _readings(line, words, start + 2, so_far)
    for word in words:
        if _fits(line, start, word):
            yield from _readings(line, words, start + len(word) + 1, (*so_far, Word(start, word)))


def _fits(line: str, start: int, word: str) -> bool:
    end = start + len(word)
    covered = line[start:end]
    return (
        end <= len(line)
        and (start == 0 or is_blank(line, start - 1))
        and is_blank(line, end)
        and covered != EMPTY * len(word)
        and all(tile in (EMPTY, letter) for tile, letter in zip(covered, word, strict=True))
    )
