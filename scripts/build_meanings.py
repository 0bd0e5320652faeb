"""Rebuild crumble/lexicon/data/meanings.sqlite from its sources, which CREDITS.md there names.

    apt-get install scowl wordnet-base
    pip install --group meanings
    python -m scripts.build_meanings [--cache FOLDER]

It downloads two models and takes about 15 minutes of one core. With --cache, a later run takes about one.
"""

import math
import re
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import typer
from sentence_transformers import SentenceTransformer
from wordfreq import zipf_frequency

from crumble import lexicon
from crumble.engine.board import WORD_LENGTHS
from crumble.lexicon.meanings.thesaurus import PATH, SCHEMA, SENSE_BITS, WORD_BITS
from crumble.making.shipped_themes import plain_themes
from scripts.wordnet import Sense, WordNet

WORD_MODEL = "sentence-transformers/all-mpnet-base-v2"
SENSE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
"""Definitions have seven times as much text as the words, so they get the faster model."""
SENSES_OF_A_DECOY = 10
SENSES_OF_OTHER_WORDS = 2
SUGGESTED_ZIPF = 2.3
NEVER_SUGGESTED = Path(__file__).with_name("meanings_never_suggested.txt")

Matrix = Any


def choose_words(wordnet: WordNet, scowl: Path) -> list[str]:
    """Dictionary forms that are not too rare. A short word may be rarer, since it can be an answer."""

    def is_wanted(word: str) -> bool:
        frequency: float = zipf_frequency(word, "en")
        if word not in wordnet.senses:
            return frequency >= 2 and not wordnet.bases(word)
        return frequency >= (1.5 if len(word) <= WORD_LENGTHS[-1] else 2.3)

    spelt = {
        word
        for dialect in ("english", "american", "british")
        for path in scowl.glob(f"{dialect}-words.*")
        if int(path.suffix[1:]) <= 70
        for word in path.read_text(encoding="utf-8").split()
    }
    words = {word for word in spelt.union(wordnet.senses) if re.fullmatch("[a-z]{3,}", word)}
    answers = {word.lower() for theme in plain_themes().values() for word in theme.words}
    return sorted({*filter(is_wanted, words), *(word for word in answers if not wordnet.bases(word))})


def main_senses(word: str, wordnet: WordNet) -> list[Sense]:
    """The likeliest first, with nouns favoured as themes favour them. BOOTS also has the senses of BOOT."""
    singulars = [base for part, base in wordnet.bases(word) if part == "noun"]
    senses = wordnet.senses.get(word, []) + [s for base in singulars for s in wordnet.senses_as("noun", base)]
    return sorted(senses, key=lambda sense: sense.rank * (1 if sense.part_of_speech == "noun" else 1.5))


def describe(sense: Sense) -> str:
    return f"{', '.join(sense.words[:3])}: {' '.join(sense.definition.split()[:20])}"


def embed(model: str, texts: Sequence[str], cache: Path | None) -> Matrix:
    file = cache and cache / f"{Path(model).name}.npz"
    known = {}
    if file and file.exists():
        with np.load(file) as saved:
            known = dict(zip(saved["texts"].tolist(), saved["vectors"], strict=True))
    if new := [text for text in texts if text not in known]:
        known |= zip(new, SentenceTransformer(model).encode(new, show_progress_bar=True), strict=True)
        if file:
            np.savez(file, texts=list(known), vectors=list(known.values()))
    return np.array([known[text] for text in texts])


def to_bits(vectors: Matrix, bits: int) -> list[bytes]:
    """Short codes, in which the more alike two vectors are, the fewer bits differ."""
    centred = vectors - vectors.mean(axis=0)
    spread, axes = np.linalg.eigh(centred.T @ centred)
    # Only the main axes are kept. The strongest are damped, or they would drown the finer differences.
    main = (centred @ axes / np.abs(spread) ** 0.175)[:, -bits // 2 :]
    main /= np.linalg.norm(main, axis=1, keepdims=True)
    # Each bit says on which side of a plane a vector lies. The planes start at random, and are then turned
    # so that few vectors lie close to one ("iterative quantisation").
    planes = np.random.default_rng(0).normal(size=(bits // 2, bits)).astype(main.dtype)
    for _ in range(10):
        left, _, right = np.linalg.svd(main.T @ np.sign(main @ planes), full_matrices=False)
        planes = left @ right
    return [row.tobytes() for row in np.packbits(main @ planes > 0, axis=1)]


def prior(word: str, wordnet: WordNet) -> int:
    """What the word adds to its score for any theme.

    A frequent word is likelier to fit, and an inflected one less so. One with many forms is marked down,
    because freeing it uses up more of the share of common words that may be freed.
    """
    vocabulary = lexicon.vocabulary()
    forms = max(1, len(vocabulary.forms(word.upper()) & vocabulary.common))
    frequency: float = zipf_frequency(word, "en")
    return round(19 * frequency - 50 * bool(wordnet.bases(word)) - 61 * math.log(forms))


def is_worth_suggesting(word: str, wordnet: WordNet) -> bool:
    """Familiar, uninflected, and neither a name nor in any sense rude."""
    senses = wordnet.senses.get(word, [])
    return (
        len(word) in WORD_LENGTHS
        and zipf_frequency(word, "en") >= SUGGESTED_ZIPF
        and not wordnet.bases(word)
        and any(word in sense.words for sense in senses)
        and not any(sense.is_rude for sense in senses)
    )


def main(
    cache: Path | None = None,
    wordnet_folder: Path = Path("/usr/share/wordnet"),
    scowl_folder: Path = Path("/usr/share/dict/scowl"),
) -> None:
    wordnet, themes = WordNet(wordnet_folder), list(plain_themes().values())
    words = choose_words(wordnet, scowl_folder)
    word_codes = dict(zip(words, to_bits(embed(WORD_MODEL, words, cache), WORD_BITS), strict=True))

    def entries_for(listed: frozenset[str]) -> set[str]:
        """The words of the thesaurus that stand for these: each one itself, or else its dictionary form."""
        lower = {word.lower() for word in listed}
        bases = {base for word in lower - word_codes.keys() for _, base in wordnet.bases(word)}
        return (lower | bases) & word_codes.keys()

    decoys = entries_for(lexicon.vocabulary().common)
    answers = {word.lower() for theme in themes for word in theme.words}
    barred = set(re.sub("#.*", "", NEVER_SUGGESTED.read_text()).split())
    listings = defaultdict(list)
    for number, theme in enumerate(themes):
        for word in entries_for(theme.also_fits.union(theme.words)):
            listings[word].append(number)

    # A word that WordNet lacks stands as its own definition.
    definitions = {word: [*map(describe, main_senses(word, wordnet))] or [word] for word in words}
    for word, texts in definitions.items():
        del texts[SENSES_OF_A_DECOY if word in decoys else SENSES_OF_OTHER_WORDS :]
    texts = sorted(set().union(*definitions.values()))
    sense_codes = dict(zip(texts, to_bits(embed(SENSE_MODEL, texts, cache), SENSE_BITS), strict=True))

    rows = [
        (
            word.upper(),
            word_codes[word],
            b"".join(sense_codes[text] for text in definitions[word]),
            " ".join(map(str, listings[word])),
            prior(word, wordnet),
            word in decoys,
            word not in barred and (word in answers or is_worth_suggesting(word, wordnet)),
        )
        for word in words
    ]
    PATH.unlink(missing_ok=True)
    with closing(sqlite3.connect(PATH)) as database:
        database.executescript(f"PRAGMA page_size = 16384; {SCHEMA}")
        database.executemany("INSERT INTO words VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
        database.executemany("INSERT INTO themes VALUES (?, ?)", enumerate(theme.title for theme in themes))
        database.commit()
        database.execute("VACUUM")
    print(f"{PATH.name}: {len(words):,} words, {PATH.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    typer.run(main)
