"""Rebuild the lists in crumble/lexicon/data from their sources, which CREDITS.md there names.

apt-get install scowl
pip install --group word-lists
python scripts/build_word_lists.py [SCOWL_FOLDER]
"""

import csv
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from breame.data.spelling_constants import BRITISH_ENGLISH_SPELLINGS
from wordfreq import zipf_frequency

DATA = Path(__file__).parent.parent / "crumble" / "lexicon" / "data"
EDITS = Path(__file__).parent / "word_list_edits"
COMMON_ZIPF = 3.0  # once in a million words
EVERYDAY_ZIPF = 1.5  # once in about thirty million
ANY_ZIPF = 1.0  # the rarest words that wordfreq lists
LONGEST_CROSSWORD_WORD = 17
STANDARD = ("english", "american", "british")
VARIANTS = ("variant_1", "variant_2", "british_variant_1", "british_variant_2")


def edit_lines(name: str) -> list[set[str]]:
    lines = re.sub(r"#.*", "", (EDITS / f"{name}.txt").read_text()).splitlines()
    return [set(line.split()) for line in lines if line.strip()]


def edits(name: str) -> set[str]:
    return {word for line in edit_lines(name) for word in line}


def scowl(
    folder: Path, size: int, spelling: str = "[a-z]{2,}", dialects: Iterable[str] = STANDARD
) -> set[str]:
    return {
        word
        for dialect in dialects
        for path in folder.glob(f"{dialect}-words.*")
        if int(path.suffix[1:]) <= size
        for word in path.read_text(encoding="utf-8").split()
        if re.fullmatch(spelling, word)
    }


def tile_words(folder: Path, size: int, dialects: Iterable[str] = STANDARD) -> set[str]:
    """SCOWL's words as tiles spell them: tiles have no accents, and CAFE is a word."""
    accented = scowl(folder, size, "[a-zà-ÿ]{2,}", dialects)
    return {unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode() for word in accented}


def frequent(words: Iterable[str], zipf: float) -> set[str]:
    return {word for word in words if zipf_frequency(word, "en") >= zipf}


def inflections(known: set[str]) -> tuple[dict[str, set[str]], set[str]]:
    """Each known headword's known inflections, and which headwords are adjectives."""
    table = Path(str(distribution("pyinflect").locate_file("pyinflect/infl.csv")))
    families: dict[str, set[str]] = defaultdict(set)
    adjectives = set()
    for headword, part_of_speech, *cells in csv.reader(table.read_text().splitlines()):
        if headword in known:
            families[headword] |= {headword, *"/".join(cells).split("/")} & known
            if part_of_speech == "A":
                adjectives.add(headword)
    return families, adjectives


def with_inflections(words: set[str], known: set[str]) -> set[str]:
    """A word that the table of inflections lacks takes a plain -s, if that makes a known word."""
    families, _ = inflections(known | words)
    return words | {form for word in words for form in families.get(word, {word + "s"} & known)}


def everyday_words(folder: Path, known: set[str]) -> set[str]:
    """What Loose Ends adds to SCOWL's size 50. Size 55 is where SCOWL keeps its British words."""
    chosen = edits("everyday")
    if unattested := chosen - known - frequent(chosen, ANY_ZIPF):
        sys.exit(f"Neither SCOWL nor wordfreq has: {' '.join(sorted(unattested))}")
    headwords = chosen | frequent(tile_words(folder, 55) - tile_words(folder, 50), EVERYDAY_ZIPF)
    # SCOWL lacks the plurals of recent words, and its larger sizes have some that nobody uses (OTHERNESSES).
    plurals = {word + "s" for word in chosen - known}
    in_use = tile_words(folder, 60) | frequent(known | plurals, EVERYDAY_ZIPF)
    words = with_inflections(headwords, in_use) - with_inflections(edits("junk"), known)
    # Each further two-letter word lets more nonsense be explained, so only the chosen ones come in.
    return {word for word in words if len(word) > 2 or word in chosen}


def stems_of(adjective: str) -> list[str]:
    """What STORMY, SUNNY or BREEZY may have been made from."""
    bare = adjective[:-1]
    return [bare, bare + "e", *([bare[:-1]] if bare[-1] == bare[-2] else [])]


def word_families(known: set[str]) -> list[set[str]]:
    families, adjectives = inflections(known)
    for adjective in sorted(adjectives - edits("not_derived")):
        if adjective.endswith("y") and len(adjective) > 2:
            for stem in stems_of(adjective):
                if len(stem) > 2 and stem in families:
                    families[stem] |= families[adjective]
    for spellings in [*map(set, sorted(BRITISH_ENGLISH_SPELLINGS.items())), *edit_lines("spellings")]:
        joined = spellings.union(*(families[word] for word in spellings))
        families |= dict.fromkeys(spellings, joined)
    return [family for family in families.values() if len(family) > 1]


def write(name: str, lines: Iterable[str], *, by_frequency: bool = False) -> None:
    ordered = sorted({line.upper() for line in lines})
    if by_frequency:
        ordered.sort(key=lambda word: -zipf_frequency(word, "en"))
    (DATA / f"{name}.txt").write_text("\n".join(ordered) + "\n")
    print(f"{name}.txt: {len(ordered):,} lines")


def write_crossword_lists(folder: Path, common: set[str], barred: set[str]) -> None:
    known = tile_words(folder, 70, STANDARD + VARIANTS)
    unsuitable = (with_inflections(edits("unsuitable"), known) - edits("innocent")) | edits("unsuitable")
    write("unsuitable", unsuitable)

    words = tile_words(folder, 50) | everyday_words(folder, known)
    allowed = {word for word in words - barred - unsuitable if len(word) <= LONGEST_CROSSWORD_WORD}
    write("crossword", allowed)
    write("crossword_common", (common & allowed) - edits("last_resort"), by_frequency=True)


def main(folder: Path) -> None:
    known = scowl(folder, 70)
    inflected, _ = inflections(known | edits("offensive"))
    offensive = {
        form for word in edits("offensive") for form in inflected.get(word, {word, word + "s"})
    } - edits("innocent")
    write("offensive", offensive)

    barred = offensive | edits("junk")
    common = frequent(scowl(folder, 35) - barred, COMMON_ZIPF)
    # A spelling is common when its twin across the Atlantic is.
    twins = [set(pair) for pair in BRITISH_ENGLISH_SPELLINGS.items()]
    common |= {word for pair in twins if pair & common for word in pair} & (scowl(folder, 50) - barred)
    write("common", (word for word in common - edits("never_charged") if 4 <= len(word) <= 7))
    write_crossword_lists(folder, common, barred)

    families = word_families(known | scowl(folder, 70, dialects=VARIANTS) | edits("spellings"))
    # A word too long to trace stays in its family, as a theme that lists JEWELLERY must free JEWELRY.
    playable = [family for family in families if any(len(word) <= 7 for word in family)]
    write("families", (" ".join(sorted(family)) for family in playable))


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/dict/scowl"))
