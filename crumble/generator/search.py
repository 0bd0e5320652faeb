"""The search for a fair board: carve routes, lay words on them, then change the words that are to blame."""

from collections.abc import Iterable, Iterator
from itertools import islice, repeat
from random import Random
from typing import NamedTuple

from crumble.engine import audit
from crumble.engine.board import Board, Difficulty
from crumble.engine.grid import Route
from crumble.engine.vocabulary import Vocabulary
from crumble.engine.word_finder import build_trie, sightings
from crumble.errors import Refusal
from crumble.generator.carving import Carving, Filling, carve
from crumble.generator.pool import Pool
from crumble.generator.style import Style, style_of
from crumble.generator.theme import Theme

CANDIDATE_LIMIT = 30_000
"""Carvings and fillings tried before giving up. A count, so a seed gives one result on any machine."""

_PATIENCE = 500
"""Divided by a board's cost, the changes in a row that may bring no gain before its carving is given up."""
_FAULT_COST = 3
"""What an offensive word or a borrowed tile weighs, against one decoy too many or too few."""
_COST_PER_TRY = 30
"""Words of repeated letters have thousands of routes and are slow to score, so count as several tries."""


class Score(NamedTuple):
    cost: int
    """Zero for a board that is fit to play."""
    blame: list[float]
    """For each route, how much its tiles have to do with the cost."""


def generate(
    theme: Theme,
    difficulty: Difficulty,
    vocabulary: Vocabulary,
    rng: Random,
    *,
    required: Iterable[str] = (),
    band: range | None = None,
    limit: int = CANDIDATE_LIMIT,
) -> Board:
    """A fair board with its decoys listed, or a Refusal: at once if none can exist, else at the limit.

    `required` words are all among the answers. `band` narrows the difficulty's own range of decoy counts.
    """
    if not theme.title.strip():
        raise Refusal("The theme needs a title.")
    style = style_of(difficulty)
    pool = Pool(theme, vocabulary, required, style)
    search = _Search(theme, pool, vocabulary, band or difficulty.band, style, rng)
    for board in islice(search.candidates(), limit):
        if board:
            return board
    advice = {
        Difficulty.GENTLE: "Add more words, list more that also fit, or try a harder difficulty.",
        Difficulty.FAIR: "Add more words, or try another difficulty.",
        Difficulty.TRICKY: "Add more words, or try an easier difficulty.",
    }[difficulty]
    fewer = " Requiring fewer words would help too." if pool.required else ""
    raise Refusal(f"No {difficulty} board was found within the limit of {limit:,} tries. {advice}{fewer}")


class _Search:
    def __init__(
        self, theme: Theme, pool: Pool, vocabulary: Vocabulary, band: range, style: Style, rng: Random
    ) -> None:
        self.theme = theme
        self.pool = pool
        self.vocabulary = vocabulary
        self.band = band
        self.style = style
        self.rng = rng
        self.fitting = theme.fitting(vocabulary) | vocabulary.fitting(pool.required)
        self.trie = build_trie(pool.words, vocabulary.trie)

    def candidates(self) -> Iterator[Board | None]:
        """One item for each try, without end: a board, or None for a try that came to nothing."""
        while True:
            words = self.pool.draw(self.rng)
            while not (carving := carve([len(word) for word in words], self.rng, self.style)):
                self.rng.shuffle(words)
                yield None
            yield from self._improve(carving, Filling(tuple(words), tuple(self._backwards() for _ in words)))

    def _backwards(self) -> bool:
        return self.rng.random() < self.style.backwards

    def _improve(self, carving: Carving, filling: Filling) -> Iterator[Board | None]:
        score, tried, stale = self._score(carving, filling), {filling}, 0
        while score.cost and stale < _PATIENCE / score.cost:
            stale += 1
            changed = self._change(filling, score)
            if changed in tried:
                continue
            tried.add(changed)
            new_score = self._score(carving, changed)
            if new_score.cost < score.cost:
                stale = 0
            if new_score.cost <= score.cost:
                filling, score = changed, new_score
            yield from repeat(None, 1 + new_score.cost // _COST_PER_TRY)
        yield None if score.cost else self._confirm(carving, filling)

    def _change(self, filling: Filling, score: Score) -> Filling:
        """Lay a word afresh, swap it with another on the board, or bring in a new one."""
        words, backwards = list(filling.words), list(filling.backwards)
        [slot] = self.rng.choices(range(len(words)), score.blame)
        old = words[slot]
        options = [word for word in words if len(word) == len(old)]
        if old not in self.pool.required:
            others = words[:slot] + words[slot + 1 :]
            spare = self.pool.of_length[len(old)]
            options += [word for word in spare if word not in words and self.pool.allows(word, others)]
        new = self.pool.choose(options, self.rng)
        if new in words:
            words[words.index(new)] = old
        words[slot] = new
        backwards[slot] = self._backwards()
        return Filling(tuple(words), tuple(backwards))

    def _score(self, carving: Carving, filling: Filling) -> Score:
        words, slot_of, offensive = filling.words, carving.slot_of, self.vocabulary.offensive
        faults: list[Route] = []
        decoys: dict[str, Route] = {}
        for word, route, positions in sightings(carving.letters(filling), carving.contacts, self.trie):
            if word in words:
                slot = words.index(word)
                # An answer may be traceable only on its own tiles, and only when its own route is a path.
                # A double letter can let it be traced earlier, on the same tiles in another order.
                if positions & ~carving.in_line[slot] or any(slot_of[tile] != slot for tile in route):
                    faults.append(route)
            elif word in offensive:
                # The letters inside GLASS are no offence, but only while they are all on that word's tiles.
                slot, *other_slots = {slot_of[tile] for tile in route}
                if other_slots or self.vocabulary.offends(word, [words[slot]]):
                    faults.append(route)
            elif word not in self.fitting:
                decoys[word] = route

        too_many, too_few = max(0, len(decoys) - self.band[-1]), max(0, self.band[0] - len(decoys))
        blame = [1.0 if too_few else 0.1] * len(words)
        for routes, weight in ((faults, _FAULT_COST), (decoys.values() if too_many else (), 1)):
            for route in routes:
                for slot in {slot_of[tile] for tile in route}:
                    blame[slot] += weight
        return Score(_FAULT_COST * len(faults) + too_many + too_few, blame)

    def _confirm(self, carving: Carving, filling: Filling) -> Board | None:
        """The finished board, if the real engine passes it.

        The search itself does not look at positions that are already spoilt.
        """
        rows = carving.rows(filling)
        # The carving's order is a solution, so listing the answers in it would give that away.
        answers = tuple(sorted(filling.words, key=lambda word: (-len(word), word)))
        if audit.faults(Board(self.theme.title, rows, answers)):
            return None
        board = self.theme.board(rows, answers, self.vocabulary)
        fit = len(board.decoys) in self.band and audit.has_not_yet(board)
        return board if fit and not audit.warnings(board, self.vocabulary) else None
