"""The plan of a set: which of a list's words go on which board, and which are left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from crumble import lexicon
from crumble.engine.answers import tiles_of
from crumble.errors import Refusal
from crumble.generator import Theme
from crumble.generator.pool import clashes_among
from crumble.generator.splitting import Group, Words, can_make_up, split
from crumble.generator.usable_words import set_aside, set_aside_notes, unusable
from crumble.making.fillers import suitable_fillers
from crumble.plain_text import plain_letters

MOST_BOARDS_IN_A_SET = 10
_ALTERNATIVES = 8


@dataclass(frozen=True)
class Filler:
    word: str
    alternatives: Words


@dataclass(frozen=True)
class PlannedBoard:
    own: Words
    repeats: Words
    """Words of the list that are another board's own."""
    fillers: tuple[Filler, ...]

    @property
    def words(self) -> Words:
        return (*self.own, *self.repeats, *(filler.word for filler in self.fillers))


@dataclass(frozen=True)
class Plan:
    theme: Theme
    boards: list[PlannedBoard]
    left_out: dict[str, list[str]]
    """The words that cannot be answers, under the reason."""
    unknown: list[str]
    """Answers that are not in the dictionary, and so may be mistyped."""

    @property
    def fillers(self) -> list[Filler]:
        return [filler for board in self.boards for filler in board.fillers]


def plan_set(theme: Theme) -> Plan:
    """The same list always gets the same plan, so a form need only carry the list and the fillers chosen."""
    vocabulary = lexicon.vocabulary()
    left_out = set_aside(theme, vocabulary)
    usable = [tiles_of(word) for word in theme.words if not unusable(word, vocabulary)]
    if not usable:
        raise Refusal("None of these words can be an answer.", *set_aside_notes(theme, vocabulary))
    groups = split(usable, vocabulary, MOST_BOARDS_IN_A_SET)
    if groups is None:
        raise Refusal(
            f"A set has at most {MOST_BOARDS_IN_A_SET} boards, and these {len(usable):,} words need more. "
            "Make two or more shorter lists of them."
        )
    unknown = [word for word in usable if not lexicon.is_word(word)]
    return Plan(theme, list(_filled(groups, theme)), left_out, unknown)


def _filled(groups: Sequence[Group], theme: Theme) -> Iterator[PlannedBoard]:
    unused = suitable_fillers(theme) if any(group.gaps for group in groups) else []
    for group in groups:
        board = PlannedBoard(group.own, group.repeats, ())
        for length in group.gaps:
            fitting = (word for word in unused if len(word) == length and _suits(word, board.words))
            best, *alternatives = islice(fitting, 1 + _ALTERNATIVES)
            board = replace(board, fillers=(*board.fillers, Filler(best, tuple(alternatives))))
            unused.remove(best)
        yield board


def _suits(word: str, others: Words) -> bool:
    return can_make_up(word, others, _clashing(word, others))


def chosen_words(plan: Plan, fillers: Sequence[str]) -> tuple[Words, ...]:
    """Each board's words, with these in place of the plan's fillers; or a Refusal with every fault."""
    if len(fillers) != len(plan.fillers):
        raise Refusal("The plan has changed. Look it over, and make the set again.")
    typed, boards, faults = map(plain_letters, fillers), [], []
    for number, board in enumerate(plan.boards, start=1):
        words = [*board.own, *board.repeats]
        for offered, word in zip(board.fillers, typed, strict=False):
            if fault := _filler_fault(word, len(offered.word), words):
                faults.append(f"Board {number}: {fault}.")
            words.append(word)
        boards.append(tuple(words))
    if faults:
        raise Refusal(*faults)
    return tuple(boards)


def _filler_fault(word: str, length: int, others: Sequence[str]) -> str | None:
    if len(word) != length:
        return f"a filler of {length} letters is needed{f' in place of {word[:20]}' if word else ''}"
    if reason := unusable(word, lexicon.vocabulary()):
        return f"{word} cannot be a filler, as {reason}"
    if word in others:
        return f"{word} is on it already"
    if clashing := _clashing(word, others):
        return f"{word} and {min(clashing)} cannot share a board, as one is a form or a part of the other"
    return None


def _clashing(word: str, others: Sequence[str]) -> set[str]:
    return clashes_among([word, *others], lexicon.vocabulary())[word]
