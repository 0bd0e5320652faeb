"""Which board an address names: a day's by its date, or one shared by link by its code."""

from starlette.requests import Request

from crumble.sharing.codes import read_board_code
from crumble.sharing.services.progress import LinkProgress, open_link
from crumble.storage.boards import DayOrCode
from crumble.web.middleware.rate_limits import network_of
from crumble.web.visitors import day_from, site_of, visitor_of


def is_code(text: str) -> bool:
    return any(map(str.isalpha, text))


async def day_or_code_from(request: Request, text: str) -> DayOrCode:
    """A code that is wrong, or whose link is closed, is refused here."""
    if not is_code(text):
        return day_from(text)
    await link_from(request, text)
    return read_board_code(text)


async def link_from(request: Request, text: str) -> LinkProgress:
    network = network_of(request.client.host) if request.client else ""
    return await open_link(site_of(request), visitor_of(request), network, read_board_code(text))
