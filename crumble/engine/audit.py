"""Whether a board may be played: faults refuse it, warnings only ask for a second look.

The calendar takes boards of one shape. A link takes those, and any that is cut to a list.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations

from crumble.engine.answers import are_tiles, unaccented
from crumble.engine.board import MOST_ANSWERS, WORD_COUNTS, WORD_LENGTHS, Board
from crumble.engine.decoys import other_words
from crumble.engine.grid import CLASSIC, EMPTY, LARGEST
from crumble.engine.solver import PATH_BUDGET, OutOfBudget
from crumble.engine.vocabulary import Vocabulary
from crumble.engine.word_finder import contacts_in, sightings
from crumble.plurals import counted


def faults(board: Board, *, by_link: bool = False) -> list[str]:
    """Every reason to refuse the board for the calendar, or for a link."""
    shape = [*_link_shape_faults(board)] if by_link else calendar_shape_faults(board)
    if not shape:
        shape = [*_letter_faults(board)] or [*_clearing_faults(board)]
    no_theme = [] if board.theme.strip() else ["The board has no theme."]
    return [*no_theme, *shape, *_list_faults(board)]


def calendar_shape_faults(board: Board) -> list[str]:
    """Why its rows and words are not those of a day's board. This needs no search."""
    return [*_calendar_row_faults(board), *_calendar_word_faults(board)]


def is_well_formed(board: Board) -> bool:
    """Whether its rows and words are fit to be given to the solver."""
    return not [*_link_shape_faults(board), *_letter_faults(board)]


def warnings(board: Board, vocabulary: Vocabulary) -> list[str]:
    """What may be unfair or dull about a board that has no faults."""
    # A list must be taken as it comes, so a board that is cut to one is held to less.
    is_classic = not calendar_shape_faults(board)
    lit = lit_at_start(board)
    unlisted = (other_words(board, vocabulary).keys() & vocabulary.common) - board.also_fits - board.decoys
    findings = {
        "Half or more of the words can be traced at the start": (
            lit if is_classic and 2 * len(lit) >= len(board.words) else ()
        ),
        "A word can be traced on another word's tiles": borrowers(board) if is_classic else (),
        "An offensive word can be traced": offences(board, vocabulary),
        "A common word that can be traced is in no list, so it will be free": (
            unlisted if is_classic or board.decoys else ()
        ),
        "A decoy is a form of a word that fits": (
            board.decoys & vocabulary.fitting([*board.words, *board.also_fits])
        ),
    }
    return [f"{finding}: {_listed(words)}." for finding, words in findings.items() if words]


def lit_at_start(board: Board) -> set[str]:
    return {take.word for take in board.solver.takes(board.solver.start)}


def safe_at_start(board: Board) -> set[str]:
    """The lit words that can be taken at once, rather than being answered "not yet"."""
    return {take.word for take in board.solver.takes(board.solver.start) if take.safe}


def borrowers(board: Board) -> set[str]:
    """The words that can, at some point, be traced on more than one set of tiles."""
    return {word for word, count in Counter(word for word, _ in _answer_tiles(board)).items() if count > 1}


def offences(board: Board, vocabulary: Vocabulary) -> set[str]:
    """The offensive words that are answers or decoys, or can be traced other than inside an answer.

    An answer keeps its accents for this, since RÂPÉ is an ordinary word.
    """
    return {*board.words, *board.decoys} & vocabulary.offensive | stray_offences(board, vocabulary)


def stray_offences(board: Board, vocabulary: Vocabulary) -> set[str]:
    """The offensive words that the tiles spell by chance, with or without accents."""
    found = set()
    answer_tiles = _answer_tiles(board)
    contacts = contacts_in(board.size, [position.tiles for position in board.solver.reachable()])
    for word, route, _ in sightings(unaccented(board.letters), contacts, vocabulary.offensive_trie):
        answers_beneath = (unaccented(answer) for answer, tiles in answer_tiles if tiles.issuperset(route))
        is_an_answer = "".join(board.letters[tile] for tile in route) in board.words
        if not is_an_answer and vocabulary.offends(word, answers_beneath):
            found.add(word)
    return found


def _answer_tiles(board: Board) -> set[tuple[str, frozenset[int]]]:
    """Each answer, paired with each set of tiles on which it can be traced."""
    solver = board.solver
    takes = [take for position in solver.reachable() for take in solver.takes(position)]
    # The last word crumbles by itself, so its position is not among the reachable ones. Add its tiles too.
    return {(take.word, frozenset(take.route)) for take in [*takes, *solver.longest_run()]}


def has_not_yet(board: Board) -> bool:
    """Whether a player can ever trace a word before its turn."""
    solver = board.solver
    return any(
        not solver.safe_routes(position, take.word)
        for position in solver.reachable()
        for take in solver.takes(position)
    )


def _listed(words: Iterable[str]) -> str:
    return ", ".join(sorted(words))


def _calendar_row_faults(board: Board) -> Iterator[str]:
    if len(board.rows) != CLASSIC.height:
        yield f"The board has {counted(len(board.rows), 'row')}; it needs {CLASSIC.height}."
    for number, row in enumerate(board.rows, start=1):
        if not are_tiles(row):
            yield f"Row {number} ({row}) may hold only letters."
        elif len(row) != CLASSIC.width:
            yield f"Row {number} ({row}) has {counted(len(row), 'letter')}; it needs {CLASSIC.width}."


def _calendar_word_faults(board: Board) -> Iterator[str]:
    if len(board.words) not in WORD_COUNTS:
        yield f"The board has {counted(len(board.words), 'word')}; it needs six to eight."
    for word in board.words:
        if are_tiles(word) and len(word) not in WORD_LENGTHS:
            yield f"The word {word} has {counted(len(word), 'letter')}; it needs four to seven."
        else:
            yield from _answer_faults(board, word)
    yield from _repeat_faults(board)
    if (total := sum(map(len, board.words))) != CLASSIC.cells:
        yield f"The words have {counted(total, 'letter')} in all; they need {CLASSIC.cells}."


def _link_shape_faults(board: Board) -> Iterator[str]:
    yield from _link_row_faults(board)
    if not 1 <= len(board.words) <= MOST_ANSWERS:
        yield f"The board has {counted(len(board.words), 'word')}; it needs one to eight."
    for word in board.words:
        yield from _answer_faults(board, word)
    yield from _repeat_faults(board)


def _link_row_faults(board: Board) -> Iterator[str]:
    height, width = board.size
    if not (1 <= height <= LARGEST.height and 1 <= width <= LARGEST.width):
        yield (
            f"The board has {counted(height, 'row')} and {counted(width, 'column')}; "
            f"it may have 1 to {LARGEST.height} rows and 1 to {LARGEST.width} columns."
        )
        return
    for number, (above, row) in enumerate(zip(("", *board.rows), board.rows, strict=False), start=1):
        if not are_tiles(row.replace(EMPTY, "")):
            yield f"Row {number} ({row}) may hold only letters, and a dot for an empty cell."
        elif len(row) != width:
            yield f"Row {number} ({row}) has {counted(len(row), 'cell')}; the longest row has {width}."
        elif any(cell == EMPTY != over for over, cell in zip(above, row, strict=False)):
            yield f"Row {number} ({row}) has an empty cell under a letter, which would fall into it."


def _answer_faults(board: Board, word: str) -> Iterator[str]:
    if fault := board.answers[word].fault:
        yield f"{board.written(word)} cannot be an answer, as {fault}."
    elif not are_tiles(word):
        yield f"The word {word} may hold only letters."


def _repeat_faults(board: Board) -> Iterator[str]:
    for word, count in Counter(board.words).items():
        if count > 1:
            yield f"The word {word} is listed twice; the words must all be different."


def _letter_faults(board: Board) -> Iterator[str]:
    in_rows, in_words = Counter(board.letters.replace(EMPTY, "")), Counter("".join(board.words))
    if in_rows != in_words:
        spare, missing = (in_rows - in_words).elements(), (in_words - in_rows).elements()
        yield (
            "The letters in the rows do not match the words: "
            f"the rows have {_listed(spare)} to spare and lack {_listed(missing)}."
        )


def _clearing_faults(board: Board) -> Iterator[str]:
    try:
        run = [take.word for take in board.solver.longest_run()]
    except OutOfBudget:
        yield (
            f"The board has too many routes to check: it needs more than {PATH_BUDGET:,} paths tried. "
            "Use words with fewer repeated letters."
        )
        return
    if not run:
        yield "The board cannot be cleared: none of its words can be traced at the start."
    elif stranded := set(board.words) - set(run):
        yield (
            f"The board cannot be cleared. The furthest it gets is {', then '.join(run)}; that leaves "
            f"{_listed(stranded)} stranded, with letters that are not in line."
        )


def _list_faults(board: Board) -> Iterator[str]:
    for word in sorted(board.decoys):
        if not re.fullmatch("[A-Z]*", word):
            yield f"The decoy {word} may hold only the letters A to Z."
        elif len(word) not in WORD_LENGTHS:
            yield f"The decoy {word} has {counted(len(word), 'letter')}; it needs four to seven."
    roles = {"an answer": set(board.words), "a word that also fits": board.also_fits, "a decoy": board.decoys}
    for (role, words), (other_role, other) in combinations(roles.items(), 2):
        for word in sorted(set(words) & other):
            yield f"{word} is listed both as {role} and as {other_role}."
