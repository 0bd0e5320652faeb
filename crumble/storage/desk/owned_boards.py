"""The boards that one owner rules on. A maker has those of their links, and the admins the days' too."""

from sqlalchemy import ColumnElement, Connection, select

from crumble.owners import Owner
from crumble.plain_text import theme_key
from crumble.storage.boards import BY_LINK, find_stored
from crumble.storage.schema.play import boards
from crumble.storage.schema.shared_links import shared_links
from crumble.storage.stored_boards import DayOrCode, StoredBoard


def _owned_by(owner: Owner) -> ColumnElement[bool]:
    on_their_links = boards.c.link_id.in_(
        select(shared_links.c.id).where(shared_links.c.owner == owner.maker_key)
    )
    return on_their_links if owner.is_maker else on_their_links | ~BY_LINK


def at(connection: Connection, day: DayOrCode, owner: Owner) -> StoredBoard | None:
    column = boards.c.code if isinstance(day, str) else boards.c.day
    return next(iter(find_stored(connection, column == day, _owned_by(owner))), None)


def of_theme(connection: Connection, title: str, owner: Owner) -> list[StoredBoard]:
    titles = connection.scalars(select(boards.c.theme).where(_owned_by(owner)).distinct())
    alike = [other for other in titles if theme_key(other) == theme_key(title)]
    return find_stored(connection, boards.c.theme.in_(alike), _owned_by(owner))
