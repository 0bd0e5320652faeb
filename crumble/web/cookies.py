"""The site's cookies: their names and attributes in a browser, and which of a request's are believed.

Other code uses the short names below. In the browser a name may gain three parts, as in
`__Host-crumble_zone.framed.1a2b3c4d`:

- `__Host-`, on HTTPS. Any site under our parent domain can set a cookie of any other name, and a request does
  not say who set one. So a browser on HTTPS is believed only in these.
- `.framed`, for the partitioned copy that is all a browser keeps in another site's frame.
- A hash of the base path, which keeps two sites on one host apart.
"""

import re
import secrets
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from starlette.requests import HTTPConnection
from starlette.types import Scope

from crumble.services.tokens import digest, is_token
from crumble.settings import Settings

PLAYER_COOKIE = "crumble_player"
ZONE_COOKIE = "crumble_zone"
SIGN_IN_COOKIE = "crumble_admin"
NEWS_COOKIE = "crumble_news"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # the most that Chromium allows
# nginx has 4 kB for all of a reply's headers. A cookie that is not removed now is removed by a later reply.
MAX_REMOVAL_BYTES = 1800
# More than a browser keeps for one domain, so planted cookies cannot crowd out a real one.
MAX_COOKIES = 500

_AT_THE_DESK = (SIGN_IN_COOKIE, NEWS_COOKIE)
# A looser parser would take for `__Host-` a name that a browser does not protect, such as one that begins
# with a no-break space.
_OURS = re.compile(
    r"(?:^|;) *(__Host-)?(crumble_(?:player(?:_[0-9a-f]{1,16})?|zone|admin|news))"
    r'(\.framed)?(\.[0-9a-f]{8})?="?([^;"]*)'
)


class Form(NamedTuple):
    """The parts that a cookie's name gains in the browser. Any may be empty."""

    prefix: str
    framed: str
    site: str


class Cookie(NamedTuple):
    name: str
    value: str
    form: Form


def cookies_of(request: HTTPConnection) -> "Cookies":
    if "crumble.cookies" not in request.scope:
        request.scope["crumble.cookies"] = Cookies(request.scope, request.app.state.site.settings)
    cookies: Cookies = request.scope["crumble.cookies"]
    return cookies


def new_token_name() -> str:
    """A cookie's name for a new token. Each has its own, so that no later one overwrites it."""
    return f"{PLAYER_COOKIE}_{secrets.token_hex(4)}"


class Cookies:
    """The cookies that one request brought, and the headers that set those of its reply."""

    def __init__(self, scope: Scope, settings: Settings) -> None:
        headers = dict(scope["headers"])
        self.on_https = scope["scheme"] == "https"
        # Node's fetch sends Sec-Fetch-Mode, but only a browser sends these.
        is_browser = b"sec-fetch-site" in headers or b"sec-fetch-dest" in headers
        self._is_strict = self.on_https and is_browser
        self._base = settings.base_path
        self._own = Form("__Host-" * self.on_https, "", f".{digest(self._base)[:8]}" if self._base else "")
        self._sent = [each for each in _parse(scope) if each.form.site in (self._own.site, "")]
        # A script's request does not say whether it comes from a frame.
        may_be_framed = bool(settings.embed_in) and headers.get(b"sec-fetch-dest", b"document") != b"document"

        self.tokens = self._believed_tokens(may_be_framed)
        """The cookies that say who is playing. The first is to be kept, and any others are strays."""
        self.are_partitioned = bool(self.tokens and self.tokens[0].form.framed)
        # Until the usual kind comes back, both are set, and the browser keeps what it allows.
        self._sets_framed = may_be_framed and (self.are_partitioned or not self.tokens)
        self._to_set: dict[tuple[str, Form], bytes] = {}
        self._to_remove: list[Cookie] = []

    @property
    def earlier_tokens(self) -> list[Cookie]:
        """The tokens that a browser on HTTPS has without `__Host-`. We set them once, or a sibling did."""
        return [each for each in self._sent if self._is_strict and not each.form.prefix and _is_token(each)]

    def get(self, name: str) -> str:
        """The value of any cookie but a token's, or nothing."""
        found = [each for each in self._sent if each.name == name]
        if name in _AT_THE_DESK:
            forms = [self._own._replace(prefix=prefix) for prefix in self._believed_prefixes()]
            found = [each for each in found if each.form in forms]
        # A zone says nothing of who is asking, so any will do until we have set our own.
        own = self._own._replace(framed=".framed" * self.are_partitioned)
        return max(found, key=lambda each: each.form == own).value if found else ""

    def set(self, name: str, value: str, seconds: int = COOKIE_SECONDS) -> None:
        self._set(name, value, self._own, seconds)
        if self._sets_framed and name not in _AT_THE_DESK:
            self._set(name, value, self._own._replace(framed=".framed"), seconds)

    def renew(self, token: Cookie) -> None:
        """Keep the token for longer, and repeat it as `crumble_player` for any program that reads that."""
        plain = self._own._replace(prefix="")
        if token.form.prefix == self._own.prefix:
            self.set(token.name, token.value)
        if not self.on_https:
            self.set(PLAYER_COOKIE, token.value)
        elif not self._is_strict and sum(each.name == PLAYER_COOKIE for each in self._sent) < 2:
            # With two, this may be a browser after all, and we might overwrite its own with a planted one.
            self._set(PLAYER_COOKIE, token.value, plain, COOKIE_SECONDS)

    def remove(self, cookie: Cookie) -> None:
        """Delete a cookie. One from the root is left alone under a base path: it may be another site's."""
        if cookie.form.site == self._own.site:
            self._to_remove.append(cookie)

    def reply_headers(self) -> list[tuple[bytes, bytes]]:
        lines, room = list(self._to_set.values()), MAX_REMOVAL_BYTES
        for cookie in self._to_remove:
            line = self._line(cookie.name, "", cookie.form, 0)
            room -= len(line) + len("set-cookie: \r\n")
            if room < 0:
                break
            lines.append(line)
        return [(b"set-cookie", line) for line in lines]

    def _believed_prefixes(self) -> list[str]:
        return [self._own.prefix] if self._is_strict or not self.on_https else [self._own.prefix, ""]

    def _believed_tokens(self, may_be_framed: bool) -> list[Cookie]:
        """The tokens of the best form that came. The root's count for a site since moved under a path."""
        tokens = [each for each in self._sent if _is_token(each)]
        framings = ["", ".framed"] if may_be_framed else [""]
        for site, prefix, framed in product([self._own.site, ""], self._believed_prefixes(), framings):
            if found := [each for each in tokens if each.form == (prefix, framed, site)]:
                # A browser leaves Sec-Fetch-* off a few requests, such as a WebSocket's. So tokens that a
                # sibling could have set are never joined, even for what looks like a program.
                return _kept_first(found)[: None if prefix == self._own.prefix else 1]
        return []

    def _set(self, name: str, value: str, form: Form, seconds: int) -> None:
        self._to_set[name, form] = self._line(name, value, form, seconds)

    def _line(self, name: str, value: str, form: Form, seconds: int) -> bytes:
        path = "" if form.prefix else self._base + "/admin" * (name in _AT_THE_DESK)
        attributes = f"Max-Age={seconds}; Path={path or '/'}; HttpOnly"
        if form.framed:
            attributes += "; SameSite=None; Secure; Partitioned"
        else:
            attributes += "; SameSite=Lax" + "; Secure" * self.on_https
        return f"{form.prefix}{name}{form.framed}{form.site}={value}; {attributes}".encode()


def _parse(scope: Scope) -> Iterator[Cookie]:
    header = b";".join(value for name, value in scope["headers"] if name == b"cookie").decode("latin-1")
    for prefix, name, framed, site, value in _OURS.findall(header)[:MAX_COOKIES]:
        yield Cookie(name, value.strip(), Form(prefix, framed, site))


def _is_token(cookie: Cookie) -> bool:
    return cookie.name.startswith(PLAYER_COOKIE) and is_token(cookie.value)


def _kept_first(tokens: list[Cookie]) -> list[Cookie]:
    """One cookie for each name, starting with that of the token which `crumble_player` repeats."""
    named = {each.name: each for each in tokens}
    plain = named.pop(PLAYER_COOKIE, None)
    if plain is None:
        return list(named.values())
    if all(each.value != plain.value for each in named.values()):
        # An older release or a program set it. Its own name is always the same, so that a program which
        # sets another token becomes another player, and does not merge the two.
        named[f"{PLAYER_COOKIE}_0"] = plain._replace(name=f"{PLAYER_COOKIE}_0")
    return sorted(named.values(), key=lambda each: each.value != plain.value)
