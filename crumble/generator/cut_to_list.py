"""Boards cut to a list: every entry is placed, nothing is added, and each board is as large as its words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from crumble.engine import audit
from crumble.engine.answers import Answer, unaccented
from crumble.engine.board import Board, Difficulty
from crumble.engine.grid import LARGEST
from crumble.engine.solver import OutOfBudget
from crumble.engine.vocabulary import Vocabulary
from crumble.engine.word_finder import build_trie, sightings
from crumble.errors import Refusal
from crumble.generator.carving import Carving, Filling, Heights, carve_columns
from crumble.generator.even_split import split_evenly
from crumble.generator.style import style_of
from crumble.generator.theme import Theme

_STYLE = style_of(Difficulty.GENTLE)
"""Most words run the way that they are read."""
_A_FEW_DECOYS = range(Difficulty.GENTLE.band.start, Difficulty.FAIR.band.stop)
_PATH_BUDGET = 2500
"""Far below the audit's, because each server process solves a board again when it is first played."""

# Effort is counted, not timed, so that a seed gives one result on any machine. One unit is a position
# solved, which takes about as long as a filling scored.
_EFFORT_FOR_THE_BEST = 2500
_EFFORT_FOR_ANY = 20_000
_EFFORT_OF_A_CARVING = 4
_PATIENCE = 3
"""For each word, the changes in a row that may bring no gain before a filling is left as it is."""
_OFFENCE_COST = 100
_MOST_REPEATS = 4


class _Flaws(NamedTuple):
    """What is wrong with a board that is fit to play, the worst first."""

    too_many_lit: int
    decoys_astray: int
    borrowings: int


def cut_to_list(
    theme: Theme, answers: Sequence[Answer], vocabulary: Vocabulary, rng: Random, *, decoys: bool
) -> list[Board]:
    """The boards that hold every answer, or a Refusal that names each answer with a fault.

    The theme gives the title, byline and note, and the words besides the list that are never decoys. No
    answer is refused as offensive: "dick" is German for thick, and a science list may well have "sperm".
    """
    if not theme.title.strip():
        raise Refusal("The list needs a title.")
    theme = replace(theme, words=(*theme.words, *(answer.written for answer in answers)))
    boards: list[Board] = []
    waiting = split_evenly(answers)
    while waiting:
        group = waiting.pop(0)
        if board := _Search(theme, group, vocabulary, rng, decoys).best_board():
            boards.append(board)
        elif len(group) > 1:  # words so alike that together they have too many routes, or spell an offence
            waiting[:0] = [group[::2], group[1::2]]
        else:
            raise Refusal(f"No board was found that holds {group[0].written}. Leave it out.")
    return boards


class _Search:
    """Carve routes, lay the words on them as well as can be guessed, then ask the real engine."""

    def __init__(
        self, theme: Theme, answers: Sequence[Answer], vocabulary: Vocabulary, rng: Random, decoys: bool
    ) -> None:
        self.theme = theme
        self.answers = answers
        self.vocabulary = vocabulary
        self.rng = rng
        self.decoys = decoys
        # The order of carving is a solution, so listing the answers in it would give that away.
        self.words = tuple(sorted((answer.tiles for answer in answers), key=lambda word: (-len(word), word)))
        self.most_lit = max(1, (len(answers) - 1) // 2)
        self.fitting = theme.fitting(vocabulary) if decoys else set()
        watched = vocabulary.trie if decoys else vocabulary.offensive_trie
        # The guess has no budget, so it leaves to the solver any word that may have countless routes.
        plain = [word for word in map(unaccented, self.words) if max(Counter(word).values()) <= _MOST_REPEATS]
        self.trie = build_trie(plain, watched)
        self.effort = 0

    def best_board(self) -> Board | None:
        """The first board with no flaw, or else the best that was tried. None spells an offence by chance."""
        found: dict[_Flaws, Board] = {}
        while self.effort < (_EFFORT_FOR_THE_BEST if found else _EFFORT_FOR_ANY):
            if board := self._try():
                found.setdefault(flaws := self._flaws(board), board)
                if not any(flaws):
                    break
        return found[min(found)].with_answers(self.answers) if found else None

    def _try(self) -> Board | None:
        self.effort += _EFFORT_OF_A_CARVING
        # Standards slip as the search goes on, since some lists allow neither a square nor scattered words.
        slack = 2 * self.effort // _EFFORT_FOR_THE_BEST
        words = self.rng.sample(self.words, len(self.words))
        heights = _heights(sum(map(len, words)), self.rng, slack // 2)
        carving = carve_columns(heights, [len(w) for w in words], self.rng, _STYLE, self.most_lit + slack)
        if not carving or not (filling := self._fill(carving, words)):
            return None
        theme = self.theme
        board = Board(theme.title, carving.rows(filling), self.words, byline=theme.byline, note=theme.note)
        try:
            self.effort += board.solve(_PATH_BUDGET).positions_searched
        except OutOfBudget:
            self.effort += _PATH_BUDGET // 4
            return None
        if any(map(self._is_barred, audit.stray_offences(board, self.vocabulary))):
            return None
        return theme.list_words(board, self.vocabulary) if self.decoys else board

    def _is_barred(self, word: str) -> bool:
        """Whether the tiles must not spell a word.

        Letters inside an answer can be traced anyway, and CLASS, PASS and MASS must share some.
        """
        return self.vocabulary.offends(word, map(unaccented, self.words))

    def _flaws(self, board: Board) -> _Flaws:
        return _Flaws(
            max(0, len(audit.lit_at_start(board)) - self.most_lit),
            _astray(len(board.decoys)) if self.decoys else 0,
            len(audit.borrowers(board) | audit.stray_offences(board, self.vocabulary)),
        )

    def _fill(self, carving: Carving, words: Sequence[str]) -> Filling | None:
        """Turn words round, and swap those of one length, while that helps. None if an offence remains."""
        filling = Filling(tuple(words), tuple(self.rng.random() < _STYLE.backwards for _ in words))
        cost, stale = self._cost(carving, filling), 0
        while cost and stale < _PATIENCE * len(words):
            changed = self._change(filling)
            new_cost = self._cost(carving, changed)
            stale = 0 if new_cost < cost else stale + 1
            # Wandering among equals helps to shed an offence, but would turn words backwards for nothing.
            if new_cost < cost or new_cost == cost >= _OFFENCE_COST:
                filling, cost = changed, new_cost
        return filling if cost < _OFFENCE_COST else None

    def _change(self, filling: Filling) -> Filling:
        words, backwards = list(filling.words), list(filling.backwards)
        slot = self.rng.randrange(len(words))
        other = self.rng.choice([n for n, word in enumerate(words) if len(word) == len(words[slot])])
        words[slot], words[other] = words[other], words[slot]
        backwards[slot] ^= slot == other or self.rng.random() < _STYLE.backwards
        return Filling(tuple(words), tuple(backwards))

    def _cost(self, carving: Carving, filling: Filling) -> int:
        """A guess at the flaws, from the positions in which each word has kept to its own tiles."""
        seen = sightings(unaccented(carving.letters(filling)), carving.contacts, self.trie)
        self.effort += (4 if self.decoys else 1) + len(seen) // 20
        words = [unaccented(word) for word in filling.words]
        offences, borrowings, decoys = 0, 0, set()
        for word, route, _ in seen:
            slot, *other_slots = {carving.slot_of[tile] for tile in route}
            if word in words:
                borrowings += bool(other_slots) or words[slot] != word
            elif word in self.vocabulary.offensive:
                offences += self._is_barred(word)
                borrowings += bool(other_slots)
            elif word not in self.fitting:
                decoys.add(word)
        lesser = borrowings + (_astray(len(decoys)) if self.decoys else 0)
        return _OFFENCE_COST * offences + min(lesser, _OFFENCE_COST - 1)


def _astray(decoys: int) -> int:
    return max(0, _A_FEW_DECOYS[0] - decoys, decoys - _A_FEW_DECOYS[-1])


def _heights(tiles: int, rng: Random, slack: int) -> Heights:
    """Columns that make nearly a square, or one wider by up to `slack`, and differ by one tile at most."""
    width = min(ceil(sqrt(tiles)) + rng.randint(0, slack), LARGEST.width, tiles)
    taller = rng.sample(range(width), tiles % width)
    return tuple(tiles // width + (column in taller) for column in range(width))
