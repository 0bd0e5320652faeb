"""The people who have joined shared links. A name is given for one link, and shows on no other."""

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, select, update

from crumble.sharing import rules
from crumble.sharing.rules import NOBODY, Entrant
from crumble.sharing.storage import links
from crumble.storage import games as game_store
from crumble.storage import players
from crumble.storage.schema.pairing import set_aside_games
from crumble.storage.schema.play import boards, games
from crumble.storage.schema.shared_links import entrants, shared_links
from crumble.typed_names import is_blank

_HAS_PLAYED = exists().where(
    games.c.player_id == entrants.c.player_id,
    games.c.board_id == boards.c.id,
    boards.c.link_id == entrants.c.link_id,
)


def on_link(
    connection: Connection, link_id: int, *conditions: ColumnElement[bool], most: int | None = None
) -> dict[int, Entrant]:
    """A link's entrants, under their players. Those with names come first, and then they go by number."""
    query = (
        select(entrants, _HAS_PLAYED.label("has_played"))
        .where(entrants.c.link_id == link_id, *conditions)
        .order_by(entrants.c.name == "", entrants.c.number)
        .limit(most)
    )
    return {
        row.player_id: Entrant(
            row.id, row.number, "" if is_blank(row.name) else row.name, row.has_played, row.code
        )
        for row in connection.execute(query)
    }


def holder(connection: Connection, link_id: int, player: int) -> Entrant | None:
    return on_link(connection, link_id, entrants.c.player_id == player).get(player)


def by_id(connection: Connection, link_id: int, entrant_id: int) -> Entrant | None:
    return next(iter(on_link(connection, link_id, entrants.c.id == entrant_id).values()), None)


def count(connection: Connection, link_id: int, *, named: bool = False) -> int:
    query = select(func.count()).where(entrants.c.link_id == link_id)
    return connection.execute(query.where(entrants.c.name != "") if named else query).scalar_one()


def add(connection: Connection, link_id: int, player: int, name: str) -> int:
    """Store a new entrant, and return their id. The caller holds the player and the link."""
    counted = (
        update(shared_links).where(shared_links.c.id == link_id).values(joined=shared_links.c.joined + 1)
    )
    number, code = connection.execute(counted.returning(shared_links.c.joined, shared_links.c.code)).one()
    row = {"link_id": link_id, "player_id": player, "name": name, "number": number, "code": code}
    return int(connection.execute(insert(entrants).returning(entrants.c.id), row).scalar_one())


def change(connection: Connection, entrant_id: int, **values: str) -> None:
    connection.execute(update(entrants).where(entrants.c.id == entrant_id).values(values))


def remove(connection: Connection, entrant_id: int) -> None:
    connection.execute(delete(entrants).where(entrants.c.id == entrant_id))


def begin_game(
    connection: Connection, link_id: int, device: str, drawn_for: int, now: datetime
) -> int | None:
    """The id of the entrant who makes a first move on a board. None if they, or the link, have gone."""
    player = players.hold_player(connection, device, now)
    if not (
        links.hold(connection, link_id) and rules.is_current(holder(connection, link_id, player), drawn_for)
    ):
        return None
    return add(connection, link_id, player, "") if drawn_for == NOBODY else drawn_for


def make_way(connection: Connection, link_id: int, player: int) -> None:
    """Leave the holder and their games in the link's results, under a player who has no device."""
    stand_in = players.add_like(connection, player)
    its_boards = select(boards.c.id).where(boards.c.link_id == link_id)
    game_store.lock(connection, games.c.player_id == player, links.is_game_of(link_id))
    for table, on_this_link in [
        (games, games.c.board_id.in_(its_boards)),
        (set_aside_games, set_aside_games.c.board_id.in_(its_boards)),
        (entrants, entrants.c.link_id == link_id),
    ]:
        connection.execute(
            update(table).where(table.c.player_id == player, on_this_link).values(player_id=stand_in)
        )


def merge(connection: Connection, source: int, target: int) -> None:
    """Give the target the source's entrants. This comes before their games are merged."""
    game_store.lock(connection, games.c.player_id.in_([source, target]))
    for link in links.begun_by(connection, source):
        joining, there = holder(connection, link.id, source), holder(connection, link.id, target)
        if joining and there:
            if leaving := rules.leaves_on_pairing(joining, there):
                make_way(connection, link.id, source if leaving is joining else target)
            else:
                remove(connection, joining.id)
    connection.execute(update(entrants).where(entrants.c.player_id == source).values(player_id=target))
