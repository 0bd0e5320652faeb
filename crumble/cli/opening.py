"""Opening the site for a command, without slowing down those that do not need it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from crumble.services.site import Site


@contextmanager
def opened_site() -> Iterator["Site"]:
    from crumble.services.site import open_site
    from crumble.settings import load_settings

    with closing(open_site(load_settings())) as site:
        yield site
