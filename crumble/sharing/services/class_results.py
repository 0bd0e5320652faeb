"""How the players of a shared link did, for its owner's eyes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from sqlalchemy import Connection

from crumble.engine.game import Verdict
from crumble.errors import NotFound
from crumble.owners import Actor, Owner
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.questions import Question
from crumble.services.site import Site
from crumble.sharing import rules
from crumble.sharing.rules import Entrant
from crumble.sharing.services.entrants import MOST_NAMES, check_room_for_a_name
from crumble.sharing.services.own_links import existing_link, open_own_link
from crumble.sharing.storage import entrants, link_results, links
from crumble.sharing.storage.link_results import PlayedGame
from crumble.sharing.storage.links import SharedLink
from crumble.storage.stored_boards import Unlisted

PLAYERS_ON_THE_PAGE = MOST_NAMES
PLAYERS_A_QUERY = 500


@dataclass(frozen=True)
class BoardResult:
    """One player's game on one board."""

    score: int | None
    """None until it is finished."""
    words_found: int
    hinted: list[str]
    """A word for each hint. Being shown the rest counts as the hints that it takes."""
    decoys: list[str]
    """Without any that have been refunded."""
    shown: bool
    begun_at: datetime
    finished_at: datetime | None

    @classmethod
    def of(cls, game: PlayedGame, published: Unlisted) -> "BoardResult":
        def words(verdict: Verdict) -> list[str]:
            return [
                published.board.written(word) for its_verdict, word in game.moves if its_verdict is verdict
            ]

        decoys = [word for word in words(Verdict.DECOY) if word in published.board.decoys]
        found, hinted, shown = len(words(Verdict.CLEARED)), words(Verdict.HINT), bool(words(Verdict.SHOWN))
        return cls(game.score, found, hinted, decoys, shown, game.begun_at, game.finished_at)


@dataclass(frozen=True)
class PlayerResult:
    entrant: Entrant
    label: str
    boards: list[BoardResult | None]
    """In the link's order, with None for a board that they have not begun."""

    @property
    def begun(self) -> list[BoardResult]:
        return [each for each in self.boards if each]

    @property
    def scores(self) -> list[int]:
        return [each.score for each in self.begun if each.score is not None]

    @property
    def finished(self) -> bool:
        return len(self.scores) == len(self.boards)

    @property
    def state(self) -> str:
        return "Finished" if self.finished else "Playing" if self.begun else "Joined"

    @property
    def hinted(self) -> list[str]:
        return [word for each in self.begun for word in each.hinted]

    @property
    def decoys(self) -> list[str]:
        return [word for each in self.begun for word in each.decoys]


@dataclass(frozen=True)
class LinkResults:
    link: SharedLink
    boards: list[Unlisted]
    players: list[PlayerResult]
    """By name."""
    left_out: int
    """How many more players there are."""

    @property
    def finishers(self) -> list[PlayerResult]:
        return [player for player in self.players if player.finished]

    @property
    def hinted_words(self) -> Counter[str]:
        """How many players needed a hint for each word."""
        return Counter(word for player in self.players for word in sorted(set(player.hinted)))

    @property
    def decoys(self) -> Counter[str]:
        """How many players each decoy caught."""
        return Counter(word for player in self.players for word in sorted(set(player.decoys)))


async def results_of(site: Site, link_id: int, owner: Owner, most: int | None) -> LinkResults:
    link, boards, count = await open_own_link(site, link_id, owner)
    joined = await site.database.read(lambda db: entrants.on_link(db, link_id, most=most))
    labels = dict(zip(joined, rules.labels(list(joined.values())), strict=True))
    ids, players = list(joined), list[PlayerResult]()
    for start in range(0, len(ids), PLAYERS_A_QUERY):
        some = ids[start : start + PLAYERS_A_QUERY]
        played = await site.database.read(partial(link_results.games_of, link_id=link_id, player_ids=some))
        players += (
            PlayerResult(joined[each], labels[each], _by_board(played[each], boards)) for each in some
        )
    players.sort(key=lambda player: (not player.entrant.name, player.entrant.name.casefold()))
    return LinkResults(link, boards, players, max(0, count - len(players)))


def _by_board(played: Sequence[PlayedGame], boards: Sequence[Unlisted]) -> list[BoardResult | None]:
    games = {game.board_id: game for game in played}
    return [BoardResult.of(games[each.id], each) if each.id in games else None for each in boards]


async def open_entrant(site: Site, link_id: int, entrant_id: int, owner: Owner) -> tuple[SharedLink, Entrant]:
    def look(db: Connection) -> tuple[SharedLink, Entrant]:
        return existing_link(db, link_id, owner), _existing_entrant(db, link_id, entrant_id)

    return await site.database.read(look)


async def change_name(site: Site, who: Actor, link_id: int, entrant_id: int, typed: str) -> None:
    """Mend an entrant's name. The audit log keeps neither the old one nor the new."""

    def mend(change: Change) -> None:
        link = existing_link(change.db, link_id, change.owner)
        entrant, name = _existing_entrant(change.db, link.id, entrant_id), rules.read_name(typed)
        if not entrant.name:
            check_room_for_a_name(change.db, link)
        if name != entrant.name:
            entrants.change(change.db, entrant.id, name=name)
            change.log(f"Changed a name on the link “{link.title}”.")

    await make_change(site, who, mend)


async def remove_name(site: Site, who: Actor, link_id: int, entrant_id: int, agreed: str | None) -> None:
    """Take a name out of the results. Someone who has not played goes with it."""

    def remove(change: Change) -> None:
        link = existing_link(change.db, link_id, change.owner)
        links.hold(change.db, link.id)  # their first move may be under way
        entrant = entrants.by_id(change.db, link.id, entrant_id)
        if not (entrant and entrant.name):
            return
        facts = ["Their games stay in the results, with no name."]
        facts += ["If they come back, they are asked for another."] * link.asks_names
        Question(f"Remove the name “{entrant.name}”?", facts, "Remove the name").ask(agreed)
        if entrant.has_played:
            entrants.change(change.db, entrant.id, name="")
        else:
            entrants.remove(change.db, entrant.id)
        change.log(f"Removed a name from the link “{link.title}”.")

    await make_change(site, who, remove)


def _existing_entrant(connection: Connection, link_id: int, entrant_id: int) -> Entrant:
    if entrant := entrants.by_id(connection, link_id, entrant_id):
        return entrant
    raise NotFound("That player is no longer in the results.")
