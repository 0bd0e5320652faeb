"""An owner's choices for the site, as they are typed into the Site page or after `crumble site`."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pydantic import HttpUrl, ValidationError

from crumble.errors import Refusal
from crumble.formats.dates import read_first_day
from crumble.formats.titles import read_site_name

MAX_LINK_LENGTH = 500
MAX_LOGO_BYTES = 2_000_000
MAX_LOGO_PIXELS = 5_000_000
LOGO_KINDS = "PNG, JPEG, WebP or GIF"

NONE = "none"
"""How an empty choice is printed. Typing it clears the choice, as typing nothing does."""


def read_choices(typed: Mapping[str, str]) -> dict[str, Any]:
    """The value of each choice that `typed` has. Other keys are ignored. Every fault is reported at once."""
    values, faults = {}, []
    for field, reader in _READERS.items():
        try:
            if field in typed:
                values[field] = reader(typed[field].strip())
        except Refusal as refusal:
            faults += refusal.reasons
    if faults:
        raise Refusal(*faults)
    return values


def _read_switch(subject: str, text: str) -> bool:
    if text.lower() not in ("on", "off"):
        raise Refusal(f"{subject} can be on or off, but not {text[:20]!r}.")
    return text.lower() == "on"


def _read_accent(text: str) -> str:
    if text.lower() in ("", NONE):
        return ""
    digits = text.lower().removeprefix("#")
    if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
        raise Refusal("Write the accent colour in hexadecimal, like #1d6fb8.")
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))


def _read_home_link(text: str) -> str:
    if text.lower() in ("", NONE):
        return ""
    if len(text) > MAX_LINK_LENGTH:
        raise Refusal(f"The home link has {len(text)} characters; the limit is {MAX_LINK_LENGTH}.")
    if re.match(r"[\w-]+(\.[\w-]+)+($|[/?#])", text):  # as an address bar shows it
        text = f"https://{text}"
    try:
        link = HttpUrl(text)
    except ValidationError:
        raise Refusal("The home link must be a web address, like https://example.org/.") from None
    if link.username or link.password:
        raise Refusal(
            "The home link must not hold a user name or password, because every player can read it."
        )
    return str(link)


_READERS: dict[str, Callable[[str], Any]] = {
    "name": read_site_name,
    "first_day": read_first_day,
    "shipped_boards": partial(_read_switch, "Shipped boards"),
    "encores": partial(_read_switch, "Encores"),
    "loose_ends": partial(_read_switch, "Loose Ends"),
    "accent": _read_accent,
    "home_link": _read_home_link,
}
