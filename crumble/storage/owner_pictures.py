"""The owner's logo, the one before it, and the pictures drawn for the site."""

from collections.abc import Mapping

from sqlalchemy import Connection, delete, insert, select

from crumble.storage.schema.owner import owner_pictures

LOGO = "logo"
EARLIER_LOGO = "earlier-logo"


def find(connection: Connection, name: str) -> bytes:
    """A picture's PNG, which is empty if there is none."""
    return connection.scalar(select(owner_pictures.c.png).where(owner_pictures.c.name == name)) or b""


def replace_all(connection: Connection, pictures: Mapping[str, bytes]) -> None:
    """Store these pictures in place of all the others. Any that is empty is left out."""
    connection.execute(delete(owner_pictures))
    if rows := [{"name": name, "png": png} for name, png in pictures.items() if png]:
        connection.execute(insert(owner_pictures), rows)
