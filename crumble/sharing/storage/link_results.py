"""Who has played a shared link, and what they did."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Subquery, func, select, union

from crumble.engine.game import Verdict
from crumble.owners import Owner
from crumble.sharing.storage import links as link_store
from crumble.sharing.storage.links import SharedLink, is_game_of
from crumble.sharing.storage.player_names import GivenName
from crumble.storage.schema.desk import admins
from crumble.storage.schema.play import boards, games, moves, tallies
from crumble.storage.schema.shared_links import player_names, shared_links
from crumble.storage.tallies import Kind


class LinkSummary(NamedTuple):
    link: SharedLink
    boards: int
    players: int
    """On whichever of its boards has most."""
    maker: str | None
    """The owner's name, unless it is the admins'."""


class PlayedGame(NamedTuple):
    board_id: str
    begun_at: datetime
    finished_at: datetime | None
    score: int | None
    moves: list[tuple[Verdict, str]]
    """Each with its word."""


def summaries(connection: Connection, owner: Owner) -> list[LinkSummary]:
    """A maker's links, or for the admins everyone's. Newest first."""
    theirs = [shared_links.c.owner == owner.maker_key] if owner.is_maker else []
    players = (tallies.c.board_id == boards.c.id) & (tallies.c.kind == Kind.PLAYERS.value)
    query = (
        select(shared_links.c.id, func.count(), func.coalesce(func.max(tallies.c.total), 0), admins.c.name)
        .select_from(shared_links.join(boards).outerjoin(tallies, players).outerjoin(admins))
        .where(*theirs)
        .group_by(shared_links.c.id, admins.c.name)
    )
    figures = {row.id: row[1:] for row in connection.execute(query)}
    links = link_store.find(connection, *theirs)
    return [LinkSummary(link, *figures[link.id]) for link in links if link.id in figures]


def _players_of(link_id: int) -> Subquery:
    named = select(player_names.c.player_id).where(player_names.c.link_id == link_id)
    return union(named, select(games.c.player_id).where(is_game_of(link_id))).subquery()


def count_players(connection: Connection, link_id: int) -> int:
    return connection.execute(select(func.count()).select_from(_players_of(link_id))).scalar_one()


def players(connection: Connection, link_id: int, most: int | None) -> dict[int, GivenName | None]:
    """Those who gave a name come first, in the order in which they gave it."""
    everyone, names = _players_of(link_id), player_names.c
    query = (
        select(everyone.c.player_id, names.id, names.name)
        .outerjoin(player_names, (names.player_id == everyone.c.player_id) & (names.link_id == link_id))
        .order_by(names.id.nulls_last(), everyone.c.player_id)
        .limit(most)
    )
    return {
        player: GivenName(name_id, name) if name_id else None
        for player, name_id, name in connection.execute(query)
    }


def games_of(connection: Connection, link_id: int, player_ids: Sequence[int]) -> dict[int, list[PlayedGame]]:
    columns = (games.c.player_id, games.c.board_id, games.c.begun_at, games.c.finished_at, games.c.score)
    query = (
        select(*columns, moves.c.turn, moves.c.verdict, moves.c.word)
        .join(moves)
        .where(games.c.player_id.in_(player_ids), is_game_of(link_id))
        .order_by(games.c.id, moves.c.turn)
    )
    played = defaultdict[int, list[PlayedGame]](list)
    for player, board_id, begun_at, finished_at, score, turn, verdict, word in connection.execute(query):
        if turn == 0:
            played[player].append(PlayedGame(board_id, begun_at, finished_at, score, []))
        played[player][-1].moves.append((Verdict(verdict), word))
    return played
