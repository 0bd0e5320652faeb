"""The logo, and the pictures that are drawn whenever it, the name or the accent colour changes.

They are drawn once and stored, so a worker that only serves them never loads Pillow.
"""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import Connection

from crumble.errors import Refusal
from crumble.formats.owner_choices import NONE, OwnerChoices
from crumble.services.branding import find_picture, pictures_version
from crumble.services.desk.slow_work import in_worker
from crumble.services.site import Site, current_choices
from crumble.storage import owner_pictures
from crumble.storage.owner_pictures import EARLIER_LOGO, LOGO


class Drawn(NamedTuple):
    version: str
    pictures: dict[str, bytes]


async def checked_logo(upload: bytes) -> bytes:
    from crumble.branding.logo import read_logo

    return await in_worker(read_logo, upload)


async def stored_logo(site: Site, wanted: str) -> bytes:
    """The present logo or the one before it, by its fingerprint. Empty for `none`."""
    if wanted == NONE:
        return b""
    for name in (LOGO, EARLIER_LOGO):
        png, _ = await find_picture(site, name)
        if png and fingerprint(png) == wanted:
            return png
    raise Refusal("That logo is no longer kept. Upload it again.")


def fingerprint(logo: bytes) -> str:
    return sha256(logo).hexdigest()[:8] if logo else ""


async def draw(site: Site, wanted: Mapping[str, Any], logo: bytes | None) -> Drawn | None:
    """The pictures that a change will need, if any. This is too slow to be done in its transaction."""
    before = await current_choices(site)
    after = replace(before, **wanted)
    version = pictures_version(after)
    if version == pictures_version(before):
        return None
    if not version:
        return Drawn(version, {})
    if logo is None:
        logo, _ = await find_picture(site, LOGO)
    from crumble.branding.drawing import draw_pictures

    pictures = await in_worker(draw_pictures, after.name, after.accent, logo)
    return Drawn(version, pictures | {LOGO: logo})


def store(connection: Connection, before: OwnerChoices, after: OwnerChoices, drawn: Drawn | None) -> None:
    if pictures_version(after) == pictures_version(before):
        return
    if drawn is None or drawn.version != pictures_version(after):
        raise Refusal("Somebody else changed the site at the same moment, so nothing was done. Try again.")
    loses_its_logo = before.logo not in ("", after.logo)
    earlier = owner_pictures.find(connection, LOGO if loses_its_logo else EARLIER_LOGO)
    owner_pictures.replace_all(connection, drawn.pictures | {EARLIER_LOGO: earlier})
