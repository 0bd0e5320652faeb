"""The names that players give on shared links. A name is given for one link, and shows on no other."""

from typing import NamedTuple

from sqlalchemy import Connection, and_, delete, func, select, update

from crumble.sharing.storage.links import is_game_of
from crumble.storage.schema.base import upsert
from crumble.storage.schema.pairing import set_aside_games
from crumble.storage.schema.play import boards, games
from crumble.storage.schema.shared_links import player_names

_names = player_names.c


class GivenName(NamedTuple):
    id: int
    name: str
    """Empty once the link's owner has removed it."""


def of_player(connection: Connection, link_id: int, player: int) -> GivenName | None:
    query = select(_names.id, _names.name).where(_names.link_id == link_id, _names.player_id == player)
    row = connection.execute(query).first()
    return GivenName(*row) if row else None


def with_id(connection: Connection, link_id: int, name_id: int) -> str | None:
    query = select(_names.name).where(_names.link_id == link_id, _names.id == name_id)
    name: str | None = connection.scalar(query)
    return name


def count(connection: Connection, link_id: int) -> int:
    return connection.execute(select(func.count()).where(_names.link_id == link_id)).scalar_one()


def give(connection: Connection, link_id: int, player: int, name: str) -> None:
    adding = upsert(connection.dialect.name, player_names).values(
        link_id=link_id, player_id=player, name=name
    )
    connection.execute(
        adding.on_conflict_do_update(index_elements=["link_id", "player_id"], set_={"name": name})
    )


def remove(connection: Connection, link_id: int, name_id: int) -> None:
    """A player who has begun keeps their row, with no name, so that they can still make way for the next."""
    which = and_(_names.link_id == link_id, _names.id == name_id)
    has_begun = _names.player_id.in_(select(games.c.player_id).where(is_game_of(link_id)))
    connection.execute(delete(player_names).where(which, ~has_begun))
    connection.execute(update(player_names).where(which).values(name=""))


def move(connection: Connection, source: int, target: int) -> None:
    """Where both players have a name on one link, the target's stands."""
    has_already = select(_names.link_id).where(_names.player_id == target).correlate(None)
    moved = update(player_names).where(_names.player_id == source, _names.link_id.not_in(has_already))
    connection.execute(moved.values(player_id=target))


def hand_over(connection: Connection, link_id: int, source: int, target: int) -> None:
    """Give a new player the source's name and games on one link."""
    its_boards = select(boards.c.id).where(boards.c.link_id == link_id)
    # Whatever locks many games does so in order of id, so that no two can deadlock.
    its_games = select(games.c.id).where(games.c.player_id == source, is_game_of(link_id))
    connection.execute(its_games.order_by(games.c.id).with_for_update())
    for table, on_link in [
        (games, games.c.board_id.in_(its_boards)),
        (set_aside_games, set_aside_games.c.board_id.in_(its_boards)),
        (player_names, _names.link_id == link_id),
    ]:
        connection.execute(update(table).where(table.c.player_id == source, on_link).values(player_id=target))
