"""A progress bar on standard error, which leaves standard output to the result."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def with_progress(items: Iterable[T], total: int, description: str) -> Iterable[T]:
    from rich.console import Console
    from rich.progress import track

    # Without its refreshing thread, which a process that forks workers must not have.
    return track(items, description, total=total, console=Console(stderr=True), auto_refresh=False)
