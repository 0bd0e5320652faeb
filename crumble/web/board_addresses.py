"""Which board an address names: a day's by its date, or any other by its code."""

from starlette.requests import Request

from crumble.sharing.codes import read_board_code
from crumble.sharing.services.progress import LinkProgress, open_link
from crumble.storage.stored_boards import DayOrCode, is_former_code
from crumble.web.middleware.rate_limits import network
from crumble.web.visitors import day_from, site_of, visitor_of


def is_link_code(text: str) -> bool:
    return any(map(str.isalpha, text)) and not is_former_code(text)


async def day_or_code_from(request: Request, text: str) -> DayOrCode:
    """The day or code in an address. A link's code that is wrong, or whose link is closed, is refused."""
    if not is_link_code(text):
        return text if is_former_code(text) else day_from(text)
    await link_from(request, text)
    return read_board_code(text)


async def link_from(request: Request, text: str) -> LinkProgress:
    return await open_link(site_of(request), visitor_of(request), network(request), read_board_code(text))
