"""A player's side of a shared link: getting in, seeing how far they are, and finding it again.

The games themselves are played through `play`, like any others.
"""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sqlalchemy import Connection

from crumble.errors import NotFound
from crumble.services.guess_limits import check_wrong_guesses, count_wrong_guess
from crumble.services.site import Site, Visitor
from crumble.sharing.storage import links, player_names
from crumble.sharing.storage.links import BoardScore, SharedLink
from crumble.sharing.storage.player_names import GivenName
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
    given_name: GivenName | None

    @property
    def name(self) -> str:
        return self.given_name.name if self.given_name else ""

    @property
    def needs_name(self) -> bool:
        return self.link.asks_names and not self.name

    @property
    def begun(self) -> bool:
        return self.given_name is not None or any(board.begun_at for board in self.boards)

    @property
    def scores(self) -> list[int]:
        """Those of the boards that are finished."""
        return [board.score for board in self.boards if board.score is not None]

    @property
    def next_code(self) -> str | None:
        """That of the first board that is not finished."""
        return next((board.code for board in self.boards if board.score is None), None)

    @property
    def known_code(self) -> str | None:
        """A new code is meant to shut out those who had the old one, so it is not passed on to them."""
        changed_at = self.link.code_changed_at
        if changed_at is None or any(each.begun_at and each.begun_at > changed_at for each in self.boards):
            return self.next_code or self.link.code
        return None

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
    if not (progress and progress.begun):
        await check_wrong_guesses(site, guesser, WRONG_CODES)
    if progress is None:
        await count_wrong_guess(site, guesser, code, WRONG_CODES_WINDOW)
    if progress is None or progress.link.closed:
        raise NoSuchLink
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
    given_name = player_names.of_player(connection, link.id, player) if link.asks_names else None
    return LinkProgress(link, links.scores_of(connection, link.id, player), given_name)


def _begun_by(connection: Connection, player: int) -> list[LinkProgress]:
    return [progress_on(connection, link, player) for link in links.begun_by(connection, player)]
