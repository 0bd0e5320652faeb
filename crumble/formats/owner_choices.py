"""An owner's choices for the site, and how they are typed into the Site page or after `crumble site`.

`OwnerChoices` is the one list of them. The database's columns, the command's flags and the labels follow it.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Annotated, Any, NamedTuple, get_type_hints

from pydantic import HttpUrl, ValidationError

from crumble.days.numbering import FIRST_DAY
from crumble.errors import Refusal
from crumble.formats.dates import read_first_day
from crumble.formats.titles import read_site_name

MAX_FIRST_NUMBER = 99_999
MAX_LINK_LENGTH = 500
MAX_LOGO_BYTES = 20_000_000
MAX_LOGO_PIXELS = 25_000_000
"""A JPEG may have more, since it can be scaled down as it is read."""
LOGO_KINDS = "PNG, JPEG, WebP or GIF"

NONE = "none"
"""How an empty choice is printed. Typing it clears the choice, as typing nothing does."""


def read_choices(typed: Mapping[str, str]) -> dict[str, Any]:
    """The value of each choice that `typed` has. Other keys are ignored. Every fault is reported at once."""
    values, faults = {}, []
    for field, choice in CHOICES.items():
        try:
            if field in typed and choice.read:
                values[field] = choice.read(typed[field].strip())
        except Refusal as refusal:
            faults += refusal.reasons
    if faults:
        raise Refusal(*faults)
    return values


def _read_switch(subject: str, text: str) -> bool:
    if text.lower() not in ("on", "off"):
        raise Refusal(f"{subject} can be on or off, but not {text[:20]!r}.")
    return text.lower() == "on"


def _read_first_number(text: str) -> int:
    digits = re.sub(r"^(no\.?|#)\s*|,(?=[0-9]{3}$)", "", text.lower())
    if not (re.fullmatch(r"[0-9]{1,9}", digits) and 1 <= int(digits) <= MAX_FIRST_NUMBER):
        raise Refusal(f"The first number must be a whole number from 1 to {MAX_FIRST_NUMBER:,}.")
    return int(digits)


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
    if re.match(r"[\w-]+(\.[\w-]+)+(:\d+)?($|[/?#])", text):  # as an address bar shows it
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


class Choice(NamedTuple):
    label: str
    looks_like: str
    help: str
    read: Callable[[str], Any] | None
    """From what was typed to the value. None for a choice that is made with a file."""


def _switch(label: str, help_text: str) -> Choice:
    return Choice(label, "on|off", help_text, partial(_read_switch, label))


@dataclass(frozen=True)
class OwnerChoices:
    """The defaults are those of a site whose owner has chosen nothing."""

    name: Annotated[str, Choice("Name", "TEXT", "What the game is called.", read_site_name)] = "Crumble"
    first_day: Annotated[
        date, Choice("First day", "DATE", "The day on which the calendar begins.", read_first_day)
    ] = FIRST_DAY
    first_number: Annotated[int, Choice("First number", "N", "The first board's.", _read_first_number)] = 1
    shipped_boards: Annotated[bool, _switch("Shipped boards", "Serve the boards that we ship.")] = True
    encores: Annotated[bool, _switch("Encores", "Fill an empty day with an old board.")] = True
    loose_ends: Annotated[bool, _switch("Loose Ends", "Offer the second game.")] = True
    accent: Annotated[str, Choice("Accent colour", "COLOUR|none", "Such as 1d6fb8.", _read_accent)] = ""
    """As `#rrggbb`, or empty for our own."""
    home_link: Annotated[str, Choice("Home link", "URL|none", "Your home page.", _read_home_link)] = ""
    logo: Annotated[str, Choice("Logo", "FILE|none", f"A {LOGO_KINDS} picture.", None)] = ""
    """A fingerprint of the logo in `owner_pictures`, or empty."""

    @property
    def is_daily(self) -> bool:
        """Whether a page may promise a board each day. Only encores make sure of one."""
        return self.encores


DEFAULTS = OwnerChoices()
CHOICES: dict[str, Choice] = {
    field: hint.__metadata__[0] for field, hint in get_type_hints(OwnerChoices, include_extras=True).items()
}
