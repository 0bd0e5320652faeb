"""Turning templates into pages."""

import gzip
from collections.abc import Hashable, MutableMapping
from datetime import date
from functools import cache
from threading import Lock
from typing import Any
from urllib.parse import urlsplit

from cachetools import LRUCache, cached
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import HTMLResponse

from crumble.days.wording import spell_date
from crumble.engine.answers import pieces_of
from crumble.engine.scoring import LOWEST_SCORE, MISTAKE_COST
from crumble.plurals import counted
from crumble.resources import TEMPLATES
from crumble.rounding import round_half_up
from crumble.services.branding import pictures_version
from crumble.web.addresses import Addresses, addresses_for, full_address
from crumble.web.assets import asset_url
from crumble.web.branding import accent_path, choices_for, file_name, picture_path
from crumble.web.fragments import remembered
from crumble.web.handouts import handout
from crumble.web.untranslated import with_untranslated_words
from crumble.web.visitors import site_of

PAGES_KEPT = 32


def _short_date(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """A plain copy. Jinja goes through the globals at every import, and its own ChainMap is slow."""
        return {**self.globals, **(d or {})}


templates = _Templates(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    auto_reload=False,  # or every page looks at the disk for each template that it uses
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals |= {"base": "", "asset": asset_url, "full_address": full_address, "handout": handout}
templates.globals |= {"picture_path": picture_path, "accent_path": accent_path, "file_name": file_name}
templates.globals["has_own_pictures"] = pictures_version
templates.globals |= {"mistake_cost": MISTAKE_COST, "lowest_score": LOWEST_SCORE}
templates.filters |= {"long_date": spell_date, "short_date": _short_date, "counted": counted}
templates.filters["with_untranslated_words"] = with_untranslated_words
templates.filters["pieces"] = pieces_of
templates.policies["json.dumps_function"] = lambda value, **_: to_json(value).decode()  # it takes models too
templates.filters["remembered"] = remembered
templates.filters["host"] = lambda link: (urlsplit(link).hostname or "").removeprefix("www.")
templates.filters["round"] = round_half_up  # Jinja's own rounds 92.5 to 92


@cache
def templates_for(addresses: Addresses) -> Environment:
    """The templates of a site at those addresses. An imported macro sees only globals, so `base` is one."""
    own = templates.overlay()
    own.globals = templates.globals | {"base": addresses.base, "asset": addresses.of_asset}
    return own


def page(request: Request, template: str, status_code: int = 200, **context: Any) -> HTMLResponse:
    found = templates_for(addresses_for(request)).get_template(template)
    own = {"owner_choices": choices_for(request), "embed_in": site_of(request).settings.embed_in.split()}
    return HTMLResponse(found.render(request=request, **own, **context), status_code)


def _all_that_it_shows(request: Request, template: str, **context: Any) -> Hashable:
    site = site_of(request).settings, choices_for(request)
    return site, str(request.url), bool(request.cookies), template, to_json(context)


@cached(LRUCache(PAGES_KEPT), key=_all_that_it_shows, lock=Lock())
def _drawn_once(request: Request, template: str, **context: Any) -> bytes:
    return gzip.compress(page(request, template, **context).body)


def remembered_page(request: Request, template: str, **context: Any) -> HTMLResponse:
    """A page that is the same for many. Of the request, it may use only the address and `if cookies`."""
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return page(request, template, **context)
    headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return HTMLResponse(_drawn_once(request, template, **context), headers=headers)
