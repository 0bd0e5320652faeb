"""Giving a shipped grid a release's freed words and notes, wherever a site holds that grid."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.archive.corrections import Correction
from crumble.engine.board import Board
from crumble.owners import ADMINS
from crumble.services.desk.past_rulings import rulings_for
from crumble.storage import boards
from crumble.storage.desk import drafts, refunds
from crumble.storage.shipped_boards import decoys_kept_on_appeal
from crumble.storage.stored_boards import StoredBoard

Rows = tuple[str, ...]


class Corrected(NamedTuple):
    boards: int
    refunds: int


def correct_every_copy(connection: Connection, corrections: Iterable[Correction]) -> Corrected:
    """Correct and refund. A copy is known by its grid, as it may be moved, hidden, an encore or a draft."""
    stored = boards.find_stored(connection)
    corrector = _Corrector(connection, corrections, stored)

    for draft in drafts.owned_by(connection, ADMINS):
        board = corrector.corrected(draft.board, also_kept=_ruled_decoys(draft.rulings))
        if board != draft.board:
            drafts.save(connection, replace(draft, board=board))

    changed = refunded = 0
    for published in stored:
        board = corrector.corrected(published.board)
        if board != published.board:
            changed += 1
            if freed := published.board.decoys - board.decoys:
                refunded += refunds.forgive(connection, [published], freed)
            # Forgiving lists every freed word as fitting the theme, which a dropped one does not.
            boards.revise(connection, replace(published, board=board))
    return Corrected(changed, refunded)


class _Corrector:
    """Applies corrections to a board, except to the decoys that an admin has kept and a note of their own."""

    def __init__(
        self, connection: Connection, corrections: Iterable[Correction], stored: Iterable[StoredBoard]
    ) -> None:
        self.connection = connection
        self.corrections: dict[Rows, list[Correction]] = defaultdict(list)
        for correction in corrections:
            self.corrections[_grid(correction.rows)].append(correction)

        kept_by_board_id = decoys_kept_on_appeal(connection)
        self.kept_on_appeal: dict[Rows, set[str]] = defaultdict(set)
        for published in stored:
            self.kept_on_appeal[_grid(published.board.rows)] |= kept_by_board_id[published.id]

    def corrected(self, board: Board, also_kept: Iterable[str] = ()) -> Board:
        grid = _grid(board.rows)
        kept = self.kept_on_appeal[grid].union(also_kept)
        for correction in self.corrections[grid]:
            if correction.new_note and board.note == correction.old_note:
                board = replace(board, note=correction.new_note)
            if not (correction.fitting or correction.dropped):
                continue
            # A ruling that a word is a decoy stays with the title that the board had at the time.
            for title in {board.theme, correction.theme}:
                kept |= _ruled_decoys(rulings_for(self.connection, title, ADMINS))
            board = board.forgiving(correction.fitting - kept)
            board = replace(board, decoys=board.decoys - (correction.dropped - kept))
        return board


def _ruled_decoys(fits_by_word: Mapping[str, bool]) -> set[str]:
    return {word for word, fits in fits_by_word.items() if not fits}


def _grid(rows: Rows) -> Rows:
    """The same for a board and its mirror image."""
    return min(rows, tuple(row[::-1] for row in rows))
