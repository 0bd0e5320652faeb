"""Finding a match, and seeing it as one of its players."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection

from crumble.errors import NotFound, Refusal
from crumble.loose_ends import storage
from crumble.loose_ends.rules.board import Direction
from crumble.loose_ends.rules.closing_views import EndView, end_view
from crumble.loose_ends.rules.explainer import Explainer
from crumble.loose_ends.rules.match import Match
from crumble.loose_ends.rules.play import WordNeeded, legal_moves, words_needed
from crumble.loose_ends.rules.seats import kept_for
from crumble.loose_ends.rules.view import SeatView
from crumble.loose_ends.services.threads import in_thread, word_list
from crumble.loose_ends.storage import Listed, Overtaken
from crumble.services.site import Site, Visitor
from crumble.storage import players

T = TypeVar("T")

ATTEMPTS = 5
FINISHED_GAMES_LISTED = 20
ID_BYTES = 12

_ID = re.compile(f"[0-9a-f]{{{2 * ID_BYTES}}}")
_GONE = "There is no table here. Check the link, or start a new game."


class Sitting(NamedTuple):
    """A player in a match."""

    match: Match
    player: int


@dataclass(frozen=True, slots=True)
class Sight:
    """What one player is shown of a game."""

    view: SeatView
    must_pass: bool
    endings: dict[Direction, EndView] | None
    words_needed: tuple[WordNeeded, ...] = ()


async def find_match(site: Site, visitor: Visitor, match_id: str) -> tuple[Match, int | None]:
    """The match, and the visitor's player if they have one, seated there or not."""

    def find(connection: Connection) -> tuple[Match | None, int | None]:
        return storage.load(connection, match_id, site.clock()), players.player_of(connection, visitor.device)

    match, player = await site.database.peek(find) if _ID.fullmatch(match_id) else (None, None)
    if match is None:
        raise NotFound(_GONE)
    return match, player


async def sit_at(site: Site, visitor: Visitor, match_id: str, if_kept: bool = False) -> Sitting:
    """The match, for someone who sits there; or, `if_kept`, for whom it keeps a seat."""
    match, player = await find_match(site, visitor, match_id)
    if player is None or not (match.has(player) or (if_kept and kept_for(match.seats, player))):
        raise NotFound("You have no seat at this table.")
    return Sitting(match, player)


async def revision_of(site: Site, match_id: str) -> int:
    if _ID.fullmatch(match_id):
        revision = await site.database.peek(lambda db: storage.revision(db, match_id))
        if revision is not None:
            return revision
    raise NotFound(_GONE)


async def list_matches(site: Site, visitor: Visitor) -> list[tuple[Sitting, Listed]]:
    """Every open game, then the latest finished ones."""

    def read(connection: Connection) -> list[tuple[Sitting, Listed]]:
        player = players.player_of(connection, visitor.device)
        if player is None:
            return []
        playing = storage.of_player(connection, player, finished=False)
        finished = storage.of_player(connection, player, finished=True, limit=FINISHED_GAMES_LISTED)
        return [(Sitting(listed.match, player), listed) for listed in playing + finished]

    return await site.database.read(read)


async def see(sitting: Sitting, ready_for: int | None) -> Sight:
    game = sitting.match.game.with_words((await word_list()).knows)
    view = replace(sitting.match, game=game).view_for(sitting.player, ready_for)
    if not game.finished and view.seat != view.to_move:
        return Sight(view, False, None)  # most replies, which so need no search and no thread

    def search(explainer: Explainer) -> Sight:
        if game.finished:
            return Sight(view, False, {way: end_view(game, way, explainer) for way in Direction})
        stuck = not any(legal_moves(view.board, view.rack, explainer))
        needed = words_needed(game, view.rack, explainer) if sitting.match.explain_yourself else []
        return Sight(view, stuck, None, tuple(needed))

    return await in_thread(search)


async def until_stored(attempt: Callable[[], Awaitable[T]]) -> T:
    """Read, decide and store; and start again whenever another change to the match gets in first."""
    for _ in range(ATTEMPTS):
        try:
            return await attempt()
        except Overtaken:
            continue
    raise Refusal("The table is busy. Nothing was changed: try again.")
