"""Reading the pictures that were drawn for the owner's choices."""

from functools import lru_cache

from sqlalchemy import Connection

from crumble.formats.owner_choices import DEFAULTS, OwnerChoices
from crumble.services.site import Site
from crumble.services.tokens import digest
from crumble.storage import owner_choices, owner_pictures


@lru_cache(maxsize=8)
def pictures_version(choices: OwnerChoices) -> str:
    """A hash of all that the site's pictures show. It is empty while our own pictures serve."""
    shown = choices.name, choices.accent, choices.logo
    return "" if shown == (DEFAULTS.name, DEFAULTS.accent, DEFAULTS.logo) else digest(repr(shown))[:10]


async def find_picture(site: Site, name: str) -> tuple[bytes, str]:
    """The PNG, which is empty if there is none, and its version."""

    def find(connection: Connection) -> tuple[bytes, str]:
        return owner_pictures.find(connection, name), pictures_version(owner_choices.read(connection))

    return await site.database.read(find)
