"""The lists that an owner has had made into boards: the latest under each title."""

from collections.abc import Iterable

from sqlalchemy import Connection, delete, insert, select

from crumble.making.orders import Order
from crumble.owners import Owner
from crumble.plain_text import theme_key
from crumble.storage.schema.desk import past_lists

MOST_KEPT = 500
"""For each owner."""


def remember(connection: Connection, orders: Iterable[Order], owner: Owner) -> None:
    if latest := {theme_key(order.theme.title): order for order in orders}:
        theirs = past_lists.c.owner == owner.maker_key
        connection.execute(delete(past_lists).where(theirs, past_lists.c.theme_key.in_(latest)))
        rows = [
            {"theme_key": key, "title": order.theme.title, "request": order.to_json()}
            for key, order in latest.items()
        ]
        connection.execute(insert(past_lists).values(owner=owner.maker_key), rows)


def forget_oldest(connection: Connection, owner: Owner) -> None:
    theirs = past_lists.c.owner == owner.maker_key
    too_old = select(past_lists.c.id).where(theirs).order_by(past_lists.c.id.desc()).offset(MOST_KEPT)
    connection.execute(delete(past_lists).where(past_lists.c.id.in_(too_old)))


def titles(connection: Connection, owner: Owner) -> list[str]:
    """The titles of an owner's lists, the latest first."""
    query = select(past_lists.c.title).where(past_lists.c.owner == owner.maker_key)
    return list(connection.scalars(query.order_by(past_lists.c.id.desc()).limit(MOST_KEPT)))


def titled(connection: Connection, title: str, owner: Owner) -> Order | None:
    query = select(past_lists.c.request).filter_by(owner=owner.maker_key, theme_key=theme_key(title))
    return Order.from_json(request) if (request := connection.scalar(query)) else None
