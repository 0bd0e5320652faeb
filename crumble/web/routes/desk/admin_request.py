"""One request from a signed-in admin: who they are, what they sent, and the ways to answer."""

import hmac
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any
from urllib.parse import quote, unquote

from fastapi import Depends, HTTPException, Path, Request
from starlette.datastructures import FormData
from starlette.responses import RedirectResponse, Response

from crumble.errors import Refusal, TooManyTries
from crumble.formats.dates import read_date
from crumble.formats.uploads import MAX_UPLOAD_BYTES
from crumble.services.desk.appeals import appeals_waiting
from crumble.services.desk.sign_ins import find_sign_in
from crumble.services.site import Site
from crumble.services.tokens import digest
from crumble.storage.desk.admins import SignIn
from crumble.web.middleware.rate_limits import network_of
from crumble.web.rendering import page
from crumble.web.visitors import site_of

SIGN_IN_COOKIE = "crumble_admin"
_NEWS_COOKIE = "crumble_news"
MAX_ID = 2**31

RowId = Annotated[int, Path(ge=1, le=MAX_ID)]


def set_cookie(response: Response, request: Request, name: str, value: str, seconds: int) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(name, value, seconds, path="/admin", secure=secure, httponly=True, samesite="lax")


def network(request: Request) -> str:
    return network_of(request.client.host) if request.client else ""


def text_of(form: FormData, name: str) -> str:
    value = form.get(name)
    return value.replace("\0", "").encode(errors="replace").decode() if isinstance(value, str) else ""


def form_page(
    request: Request, template: str, form: FormData, refusal: Refusal | None, **context: Any
) -> Response:
    """After a refusal, the page shows its reasons and whatever was typed."""
    typed = {name: text_of(form, name) for name in form if "password" not in name}
    faults = refusal.reasons if refusal else []
    response = page(
        request, f"desk/{template}.html", 422 if refusal else 200, typed=typed, faults=faults, **context
    )
    if isinstance(refusal, TooManyTries):
        response.status_code, response.headers["Retry-After"] = 429, str(refusal.retry_after)
    return response


@dataclass
class AdminRequest:
    request: Request
    site: Site
    sign_in: SignIn
    csrf: str
    form: FormData

    @property
    def who(self) -> str:
        return self.sign_in.name

    def text(self, name: str) -> str:
        return text_of(self.form, name)

    def texts(self, name: str) -> list[str]:
        return [value for value in self.form.getlist(name) if isinstance(value, str)]

    def day(self, name: str) -> date | None:
        return read_date(self.text(name)) if self.text(name).strip() else None

    def numbers(self, name: str) -> list[int]:
        return [int(text) for text in self.texts(name) if text.isdecimal() and len(text) < 10]

    async def page(self, template: str, refusal: Refusal | None = None, **context: Any) -> Response:
        news = unquote(self.request.cookies.get(_NEWS_COOKIE, ""))
        frame = {"who": self.who, "csrf": self.csrf, "news": news, "zone": self.site.settings.zone}
        waiting = await appeals_waiting(self.site)
        response = form_page(
            self.request, template, self.form, refusal, appeals_waiting=waiting, **frame | context
        )
        if news:
            set_cookie(response, self.request, _NEWS_COOKIE, "", 0)
        return response

    def go_to(self, path: str, news: str = "") -> Response:
        """`news` is shown once, at the top of the next page."""
        response = RedirectResponse(f"/admin{path}", 303)
        if news:
            set_cookie(response, self.request, _NEWS_COOKIE, quote(news[:300]), 60)
        return response


async def signed_in(request: Request) -> AsyncIterator[AdminRequest]:
    """Turns away anyone else before reading what they sent, and any write without its page's token."""
    site, token = site_of(request), request.cookies.get(SIGN_IN_COOKIE, "")
    sign_in = await find_sign_in(site, token)
    if sign_in is None:
        if "application/json" in request.headers.get("accept", ""):
            raise HTTPException(401, "You are signed out. Reload the page to sign in again.")
        back = f"?next={quote(request.url.path)}" if request.method == "GET" else ""
        raise HTTPException(303, "Please sign in.", {"Location": f"/admin/sign-in{back}"})

    csrf = digest(f"csrf {token}")
    async with request.form(max_part_size=3 * MAX_UPLOAD_BYTES) as form:
        sent = text_of(form, "csrf") or request.query_params.get("csrf", "")
        if request.method != "GET" and not hmac.compare_digest(digest(sent), digest(csrf)):
            raise HTTPException(
                403, "That page was out of date, so nothing was changed. Reload it and try again."
            )
        yield AdminRequest(request, site, sign_in, csrf, form)


Desk = Annotated[AdminRequest, Depends(signed_in)]
