"""Links by which boards are shared. The boards themselves are `Unlisted`."""

from dataclasses import asdict, dataclass, fields
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, exists, func, insert, select, update

from crumble.owners import Owner
from crumble.storage import boards as board_store
from crumble.storage import games as game_store
from crumble.storage.schema.play import boards, games
from crumble.storage.schema.shared_links import entrants, shared_links
from crumble.storage.stored_boards import Shows, Unlisted


@dataclass(frozen=True)
class SharedLink:
    code: str
    title: str
    owner: Owner
    no_decoys: bool
    asks_names: bool
    made_at: datetime
    closed: bool = False
    first_draft_id: int | None = None
    shows: Shows = Shows.NEITHER
    small_letters: bool = False
    id: int = 0


class BoardScore(NamedTuple):
    """How far a player has got with one of a link's boards."""

    code: str
    begun_at: datetime | None
    score: int | None
    """None until the game is finished."""


def add(connection: Connection, link: SharedLink) -> int:
    return int(connection.execute(insert(shared_links).returning(shared_links.c.id), _row(link)).scalar_one())


def save(connection: Connection, link: SharedLink) -> None:
    connection.execute(update(shared_links).where(shared_links.c.id == link.id).values(_row(link)))


def _row(link: SharedLink) -> dict[str, object]:
    row = {name: value for name, value in asdict(link).items() if name != "id"}
    return row | {"owner": link.owner.maker_key, "shows": link.shows.value}


def find(connection: Connection, *conditions: ColumnElement[bool]) -> list[SharedLink]:
    """The links that meet some conditions on their table, newest first."""
    columns = (shared_links.c[each.name] for each in fields(SharedLink))
    query = select(*columns).where(*conditions).order_by(shared_links.c.id.desc())
    return [
        SharedLink(**{**row._mapping, "owner": Owner(row.owner), "shows": Shows(row.shows)})
        for row in connection.execute(query)
    ]


def by_id(connection: Connection, link_id: int) -> SharedLink | None:
    return next(iter(find(connection, shared_links.c.id == link_id)), None)


def made_from(connection: Connection, draft_id: int) -> SharedLink | None:
    return next(iter(find(connection, shared_links.c.first_draft_id == draft_id)), None)


def of_board(connection: Connection, code: str) -> SharedLink | None:
    its_link = select(boards.c.link_id).where(boards.c.code == code).scalar_subquery()
    return next(iter(find(connection, shared_links.c.id == its_link)), None)


def begun_by(connection: Connection, player: int) -> list[SharedLink]:
    """The links on which a player has an entrant."""
    return find(
        connection, shared_links.c.id.in_(select(entrants.c.link_id).where(entrants.c.player_id == player))
    )


def count_owned(connection: Connection, owner: Owner) -> int:
    return connection.execute(
        select(func.count()).where(shared_links.c.owner == owner.maker_key)
    ).scalar_one()


def boards_of(connection: Connection, link_id: int) -> list[Unlisted]:
    """A link's boards, in the order in which they are played."""
    return board_store.find_unlisted(connection, boards.c.link_id == link_id)


def scores_of(connection: Connection, link_id: int, player: int) -> list[BoardScore]:
    query = (
        select(boards.c.code, games.c.begun_at, games.c.score)
        .outerjoin(games, and_(games.c.board_id == boards.c.id, games.c.player_id == player))
        .where(boards.c.link_id == link_id)
        .order_by(boards.c.place)
    )
    return [BoardScore(*row) for row in connection.execute(query)]


def is_game_of(link_id: int) -> ColumnElement[bool]:
    """A condition on the `games` table: the game is on one of this link's boards."""
    return games.c.board_id.in_(select(boards.c.id).where(boards.c.link_id == link_id))


def hold(connection: Connection, link_id: int) -> bool:
    """Keep others from changing a link until the transaction ends. False if it has gone."""
    query = select(shared_links.c.id).where(shared_links.c.id == link_id).with_for_update()
    return connection.scalar(query) is not None


def remove_some_games(connection: Connection, link_id: int, most: int) -> bool:
    """Delete up to `most` of a link's games. Returns whether any are left."""
    ids = connection.scalars(select(games.c.id).where(is_game_of(link_id)).limit(most)).all()
    game_store.remove(connection, games.c.id.in_(ids))
    return bool(connection.scalar(select(exists().where(is_game_of(link_id)))))


def remove(connection: Connection, link_id: int) -> None:
    """Delete a link, with its boards, games and entrants."""
    hold(connection, link_id)
    # A first move may be under way. Taking the lock waits for it, so that its game is removed too.
    connection.execute(select(boards.c.id).where(boards.c.link_id == link_id).with_for_update())
    game_store.remove(connection, is_game_of(link_id))
    connection.execute(delete(boards).where(boards.c.link_id == link_id))
    connection.execute(delete(shared_links).where(shared_links.c.id == link_id))
