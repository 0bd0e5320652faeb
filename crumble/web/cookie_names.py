"""Picking out a visitor's cookies, for the middleware that keeps them under other names in the browser."""

import re
from typing import Any

from starlette.types import Scope

from crumble.web.visitors import PLAYER_COOKIE, ZONE_COOKIE

_VISITORS = re.compile(f"{PLAYER_COOKIE}(_[0-9a-f]+)?|{ZONE_COOKIE}")


def is_visitors(name: str) -> bool:
    """Whether it says who is playing, or where. The desk's cookies do not."""
    return bool(_VISITORS.fullmatch(name))


def visitors_cookies(cookies: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in cookies.items() if is_visitors(name)}


def names_a_player(cookies: dict[str, str]) -> bool:
    return any(PLAYER_COOKIE in name for name in cookies)


def with_cookies(scope: Scope, cookies: dict[str, str]) -> dict[str, Any]:
    """The same request, as if it had brought only these."""
    # A semicolon would begin another cookie. None of our values has one.
    header = "; ".join(f"{name}={value}" for name, value in cookies.items() if ";" not in value)
    others = [(name, value) for name, value in scope["headers"] if name != b"cookie"]
    return {**scope, "headers": [*others, (b"cookie", header.encode("latin-1", "replace"))]}
