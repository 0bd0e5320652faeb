"""A player's side of a shared link: getting in, seeing how far they are, and finding it again.

The games themselves are opened and played like any others.
"""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sqlalchemy import Connection

from crumble.errors import NotFound
from crumble.services.guess_limits import check_wrong_guesses, count_wrong_guess
from crumble.services.site import Site, Visitor
from crumble.sharing.rules import Entrant
from crumble.sharing.storage import entrants, links
from crumble.sharing.storage.links import BoardScore, SharedLink
from crumble.storage import players

# A whole school may share one address, so there is room for every pupil in a class to mistype a few times.
WRONG_CODES = 100
WRONG_CODES_WINDOW = timedelta(minutes=15)


class NoSuchLink(NotFound):
    def __init__(self) -> None:
        super().__init__("This link has been closed, or was mistyped. Ask whoever gave it to you.")


@dataclass(frozen=True)
class LinkProgress:
    """How far one player has got with a link."""

    link: SharedLink
    boards: list[BoardScore]
    holder: Entrant | None

    @property
    def name(self) -> str:
        return self.holder.name if self.holder else ""

    @property
    def needs_name(self) -> bool:
        return self.link.asks_names and not self.name

    @property
    def scores(self) -> list[int]:
        """The scores on the boards that are finished."""
        return [board.score for board in self.boards if board.score is not None]

    @property
    def next_code(self) -> str | None:
        """The code of the first board that is not finished."""
        return next((board.code for board in self.boards if board.score is None), None)

    @property
    def known_code(self) -> str | None:
        """The code to carry on by, if the player may be told it.

        A new code is meant to shut out those who had the old one, so it is not passed on to them.
        """
        knows_it = self.holder and self.holder.code == self.link.code
        return (self.next_code or self.link.code) if knows_it else None

    def place_of(self, code: str) -> int:
        return 1 + [board.code for board in self.boards].index(code)


async def open_link(site: Site, visitor: Visitor, network: str, code: str) -> LinkProgress:
    """Let a visitor in by a board's code. Those who have begun are never held up by a neighbour's guesses."""

    def look(connection: Connection) -> LinkProgress | None:
        link = links.of_board(connection, code)
        player = players.player_to_read(connection, visitor.device)
        return progress_on(connection, link, player) if link else None

    progress = await site.database.peek(look)
    guesser = f"board codes {network}"
    if not (progress and progress.holder):
        await check_wrong_guesses(site, guesser, WRONG_CODES)
    if progress is None:
        await count_wrong_guess(site, guesser, code, WRONG_CODES_WINDOW)
    if progress is None or progress.link.closed:
        raise NoSuchLink
    if (holder := progress.holder) and not progress.known_code:
        new_code = progress.link.code
        await site.database.write(lambda db: entrants.change(db, holder.id, code=new_code))
    return progress


async def links_begun(site: Site, visitor: Visitor) -> list[LinkProgress]:
    return await site.database.read(lambda db: _begun_by(db, players.player_to_read(db, visitor.device)))


async def has_begun_a_link(site: Site, visitor: Visitor) -> bool:
    def look(connection: Connection) -> bool:
        return bool(links.begun_by(connection, players.player_to_read(connection, visitor.device)))

    return await site.database.read(look)


def exported_links(connection: Connection, player: int) -> list[dict[str, Any]]:
    return [
        {"title": each.link.title, "code": each.known_code and each.link.code, "name": each.name or None}
        for each in _begun_by(connection, player)
    ]


def progress_on(connection: Connection, link: SharedLink, player: int) -> LinkProgress:
    scores = links.scores_of(connection, link.id, player)
    return LinkProgress(link, scores, entrants.holder(connection, link.id, player))


def _begun_by(connection: Connection, player: int) -> list[LinkProgress]:
    return [progress_on(connection, link, player) for link in links.begun_by(connection, player)]
