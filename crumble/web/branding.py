"""The owner's choices as replies use them: the paths of pictures and colours, and the names of downloads."""

import re
from urllib.parse import quote

from starlette.requests import HTTPConnection

from crumble.formats.owner_choices import OwnerChoices
from crumble.services.branding import pictures_version
from crumble.web.assets import asset_url, fingerprint

# Our own pictures in static/images, under the names of the owner's that take their place.
OUR_PICTURES = {
    "mark": "icon.svg",
    "favicon": "icon.svg",
    "card": "card.png",
    "icon-192": "icon-192.png",
    "icon-512": "icon-512.png",
    "icon-maskable": "icon-maskable.png",
    "icon-apple": "icon-apple.png",
}


def choices_for(request: HTTPConnection) -> OwnerChoices:
    """As `middleware/owner_choices.py` read them for this request, or else as this worker last saw them."""
    choices: OwnerChoices = request.scope.get("crumble.choices") or request.app.state.last_choices
    return choices


def picture_path(choices: OwnerChoices, name: str) -> str:
    version = pictures_version(choices)
    return f"/branding/{version}/{name}.png" if version else asset_url(f"images/{OUR_PICTURES[name]}")


def accent_path(choices: OwnerChoices) -> str:
    """The style sheet of a site with an accent colour. Its tones depend on ours, hence the fingerprint."""
    return f"/branding/{fingerprint()}/accent-{choices.accent.removeprefix('#')}.css"


def file_name(choices: OwnerChoices, ending: str) -> str:
    """Such as `the-daily-tumble-readers.csv`. Only the letters and digits of the site's name are kept."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", choices.name.lower()))
    return "-".join([*(words or ["puzzle"]), ending])


def attachment(name: str) -> dict[str, str]:
    """The header that has a browser save a reply under that name."""
    escaped = quote(name)
    parameter = f'filename="{name}"' if escaped == name else f"filename*=utf-8''{escaped}"
    return {"Content-Disposition": f"attachment; {parameter}"}
