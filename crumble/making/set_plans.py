"""The plan of a set: which of a list's entries go on which board, and which cannot go on any."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from crumble import lexicon
from crumble.engine.answers import Answer, capitals
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.headings import Role
from crumble.formats.sheet_lists import lists_in
from crumble.formats.sheets import Sheet
from crumble.formats.titles import read_byline, read_note, read_title
from crumble.formats.word_lists import MAX_LIST_LENGTH, words_within
from crumble.generator import Theme
from crumble.generator.even_split import split_evenly
from crumble.making.orders import Order, placeable

MOST_BOARDS_IN_A_SET = 25
UNTITLED = "This week’s words"


@dataclass(frozen=True)
class Plan:
    theme: Theme
    """Its words are all the entries, even those that cannot be answers."""
    entries: tuple[Answer, ...]
    """Those that no board can hold are kept too, for when the set is made again."""
    boards: list[tuple[Answer, ...]]
    warnings: list[str]
    """What is left out, and what may be mistyped."""
    notes: list[str]

    @property
    def answers(self) -> list[Answer]:
        return placeable(self.entries)

    def order(self, *, decoys: bool, seeds: tuple[int, ...] = ()) -> Order:
        return Order(
            self.theme,
            Difficulty.GENTLE,
            seeds=seeds,
            answers=self.entries,
            whole_list=True,
            no_decoys=not decoys,
        )


def plan_sheet(sheet: Sheet, title: str = "") -> Plan:
    """One plan for all the lists of a sheet. Their dates and difficulties mean nothing to a link."""
    lists = lists_in(sheet)
    if faults := [fault for each in lists for fault in each.faults]:
        raise Refusal(*faults)

    def first(role: Role) -> str:
        return next(filter(None, (each.text(role) for each in lists)), "")

    fitting = [entry for each in lists for _, entry in each.entries(Role.ALSO_FITS)]
    theme = Theme(
        read_title(
            title.strip() or (first(Role.THEME) if len(lists) == 1 else "") or sheet.title or UNTITLED
        ),
        (),
        frozenset(word for entry in fitting for word in words_within(entry)),
        byline=read_byline(first(Role.BYLINE)),
        note=read_note(first(Role.NOTE)),
    )
    notes = [note for each in lists for note in each.notes]
    if len(lists) > 1:
        notes.append(f"The {len(lists)} lists were joined into one, and their titles are not answers.")
    return plan_set(theme, [answer for each in lists for answer in each.answers()], notes)


def plan_set(theme: Theme, entries: Iterable[Answer], notes: Sequence[str] = ()) -> Plan:
    """Share the entries out among boards. An entry that is listed again with no new clue is placed once."""
    distinct: dict[tuple[str, str], Answer] = {}
    left_out: dict[str, list[str]] = {}
    for entry in entries:
        key = capitals(entry.written), entry.clue
        if reason := "it is listed already" if key in distinct else entry.fault:
            left_out.setdefault(reason, []).append(f"“{entry.written[:60]}”")
        distinct.setdefault(key, entry)
    warnings = [
        f"{'Each of ' * (len(written) > 1)}{', '.join(written)} is left out, as {reason}."
        for reason, written in left_out.items()
    ]
    if (length := sum(len(entry.clue) for entry in distinct.values() if entry.fault)) > MAX_LIST_LENGTH:
        raise Refusal(f"The clues left out have {length:,} characters; the limit is {MAX_LIST_LENGTH:,}.")
    answers = placeable(distinct.values())
    if not answers:
        raise Refusal("The list has no words that can be answers.", *warnings)
    boards = split_evenly(answers)
    if unknown := _perhaps_misspelt(answers):
        warnings.append(f"Check the spelling of {', '.join(unknown)}, which our dictionary lacks.")
    words = tuple(dict.fromkeys(written for written, _ in distinct))
    return Plan(replace(theme, words=words), tuple(distinct.values()), boards, warnings, list(notes))


def _perhaps_misspelt(answers: Sequence[Answer]) -> list[str]:
    """The answers that the dictionary lacks.

    It has only plain English words, so it cannot judge names or a list in another language.
    """
    plain = [each.written for each in answers if each.written.isascii() and each.written.isalpha()]
    ordinary = list(filter(str.islower, plain)) or list(filter(str.isupper, plain))
    unknown = [word for word in ordinary if not lexicon.is_word(word.upper())]
    return [f"“{word}”" for word in unknown] if 3 * len(unknown) < len(plain) else []
