"""Pieces of a page that come out the same for many visitors, and so are drawn once."""

from collections.abc import Callable
from threading import Lock

from cachetools import LRUCache, cached
from markupsafe import Markup

FRAGMENTS_KEPT = 64


def remembered(macro: Callable[..., Markup]) -> Callable[..., Markup]:
    """A filter for a macro that depends on nothing but its arguments, which must be plain values."""

    @cached(LRUCache(FRAGMENTS_KEPT), key=lambda *given, **named: repr((given, named)), lock=Lock())
    def draw(*given: object, **named: object) -> Markup:
        return macro(*given, **named)

    return draw
