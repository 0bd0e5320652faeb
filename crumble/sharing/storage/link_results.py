"""Who has played a shared link, and what they did."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from crumble.engine.game import Verdict
from crumble.owners import Owner
from crumble.sharing.storage import links as link_store
from crumble.sharing.storage.links import SharedLink, is_game_of
from crumble.storage.schema.desk import admins
from crumble.storage.schema.play import boards, games, moves
from crumble.storage.schema.shared_links import entrants, shared_links


class LinkSummary(NamedTuple):
    link: SharedLink
    boards: int
    players: int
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
    players = select(func.count()).where(entrants.c.link_id == shared_links.c.id).scalar_subquery()
    its_boards = select(func.count()).where(boards.c.link_id == shared_links.c.id).scalar_subquery()
    query = select(shared_links.c.id, its_boards, players, admins.c.name).outerjoin(admins).where(*theirs)
    figures = {row.id: row[1:] for row in connection.execute(query)}
    links = link_store.find(connection, *theirs)
    return [LinkSummary(link, *figures[link.id]) for link in links if link.id in figures]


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
