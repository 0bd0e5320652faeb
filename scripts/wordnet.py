"""The little of WordNet that the tables of meanings and compounds need, read from its own data files."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

_ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "verb": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "adj": "er: est: er:e est:e",
    "adv": "",
}
"""For each part of speech, its regular endings and what the dictionary form has in their place."""
_RUDE_USAGES = {"06717170", "06718862", "07124340"}
"""The senses that label others as disparagement, an ethnic slur or an obscenity."""


class Sense(NamedTuple):
    part_of_speech: str
    rank: int
    """Its place among the word's senses as this part of speech, from 0 for the most frequent."""
    words: list[str]
    definition: str
    is_rude: bool


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        self.glosses: list[str] = []
        """Each definition, with its examples."""
        self._irregular: dict[str, set[tuple[str, str]]] = defaultdict(set)
        for part in _ENDINGS:
            entries = {line.split()[0]: line for line in _lines(folder / f"data.{part}")}
            self.glosses += [entry.partition(" | ")[2] for entry in entries.values()]
            for word, _, count, *rest in map(str.split, _lines(folder / f"index.{part}")):
                offsets = rest[-int(count) :]
                self.senses[word] += [_sense(part, rank, entries[at]) for rank, at in enumerate(offsets)]
            for form, *bases in map(str.split, _lines(folder / f"{part}.exc")):
                self._irregular[form] |= {(part, base) for base in bases}

    def bases(self, word: str) -> list[tuple[str, str]]:
        """Each part of speech and dictionary form of which the word is an inflection."""
        regular = {
            (part, word.removesuffix(ending) + replacement)
            for part, rules in _ENDINGS.items()
            for ending, replacement in (rule.split(":") for rule in rules.split())
            if word.endswith(ending) and not word.endswith("ss")
        }
        return sorted(
            (part, base)
            for part, base in regular | self._irregular[word]
            if base != word and len(base) > 1 and self.senses_as(part, base)
        )

    def senses_as(self, part_of_speech: str, word: str) -> list[Sense]:
        return [sense for sense in self.senses.get(word, ()) if sense.part_of_speech == part_of_speech]


def _lines(path: Path) -> list[str]:
    """A data file's lines, less its licence, which is indented."""
    return [line for line in path.read_text().splitlines() if not line.startswith(" ")]


def _sense(part_of_speech: str, rank: int, entry: str) -> Sense:
    head, gloss = entry.split(" | ", 1)
    _, _, _, word_count, *rest = head.split()
    words = [re.sub(r"\(.*", "", word).replace("_", " ") for word in rest[: 2 * int(word_count, 16) : 2]]
    is_rude = not _RUDE_USAGES.isdisjoint(re.findall(r";u (\d+)", head))
    return Sense(part_of_speech, rank, words, gloss.split('; "')[0].strip(), is_rude)
