import json
import re
from itertools import product
from pathlib import Path
from random import Random
from string import ascii_uppercase

import pytest

from crumble.loose_ends.rules.explainer import Explainer, Explanation, Unexplained, Word

CASES = json.loads((Path(__file__).parents[2] / "cases" / "loose-ends-lines.json").read_text())


def filled(line, words):
    squares = list(line)
    for start, text in words:
        for square, letter in enumerate(text, start):
            assert squares[square] in (".", letter)
            squares[square] = letter
    return "".join(squares)


def runs(line):
    return re.findall("[A-Z]{2,}", line)


def brute_force(line, words):
    """Try a blank or each letter on every empty square."""
    fillings = product(*(".ABC" if square == "." else square for square in line))
    return any(words.issuperset(runs("".join(filling))) for filling in fillings)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["line"])
def test_each_known_line_gets_its_verdict(case, explainer):
    result = explainer.explain(case["line"])

    assert isinstance(result, Explanation) == case["legal"]
    if case["legal"]:
        assert runs(filled(case["line"], result.words)) == [word.text for word in result.words]
        assert all(explainer.knows(word.text) for word in result.words)


@pytest.mark.parametrize("seed", range(20))
def test_the_explainer_agrees_with_a_brute_force(seed):
    rng = Random(seed)
    words = {"".join(rng.choices("ABC", k=rng.randint(2, 6))) for _ in range(10)}
    common = set(rng.sample(sorted(words), 4))
    explainer = Explainer(sorted(words), sorted(common))
    verdicts = set()
    for _ in range(60):
        line = "".join(rng.choices("..ABC", k=rng.randint(1, 9)))
        result = explainer.explain(line)
        verdicts.add(type(result))

        assert isinstance(result, Explanation) == brute_force(line, words), line
        if isinstance(result, Explanation):
            assert runs(filled(line, result.words)) == [word.text for word in result.words]
            assert words.issuperset(word.text for word in result.words)
            assert result.is_common == brute_force(line, common)
        else:
            assert result.run in [Word(run.start(), run[0]) for run in re.finditer("[A-Z]{2,}", line)]
    assert verdicts == {Explanation, Unexplained}


def test_the_letters_that_fit_a_square_are_those_that_leave_the_line_explainable(explainer):
    rng = Random(1)
    for _ in range(15):
        line = "..." + "".join(rng.choices("." * 14 + "AEEIOLNRSTQZC", k=11)) + "..."
        for square, letters in enumerate(explainer.letters_that_fit(line)):
            tried = {c: explainer.explain(line[:square] + c + line[square + 1 :]) for c in ascii_uppercase}
            expected = [c for c in tried if line[square] == "." and isinstance(tried[c], Explanation)]

            assert list(letters) == expected, (line, square)


def test_common_words_are_preferred_then_short_and_familiar_ones():
    words = ["JAB", "JAM", "JAR", "JACKET"]

    assert Explainer(words, ["JACKET"]).explain("JA....").words == (Word(0, "JACKET"),)
    assert Explainer(words, ["JACKET", "JAR", "JAM"]).explain("JA....").words == (Word(0, "JAR"),)


def test_a_grim_word_is_allowed_but_not_volunteered(explainer):
    assert explainer.explain("KILL").words == (Word(0, "KILL"),)
    assert explainer.explain(".KILL").words == (Word(0, "SKILL"),)


@pytest.mark.parametrize(
    ("line", "run"),
    [("CAT..QZ..DOG", Word(5, "QZ")), ("QUIC.DOG", Word(0, "QUIC")), ("T.ZLE...", Word(2, "ZLE"))],
)
def test_a_line_with_no_explanation_names_the_run(line, run, explainer):
    assert explainer.explain(line) == Unexplained(run)
