"""One request from a signed-in admin or maker: who they are, what they sent, and the ways to answer."""

import asyncio
import hmac
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Annotated, Any, TypeVar
from urllib.parse import quote, unquote

from fastapi import Depends, HTTPException, Path, Request
from starlette.datastructures import FormData
from starlette.responses import RedirectResponse, Response

from crumble.engine.board import Board
from crumble.errors import Refusal
from crumble.formats.dates import read_date
from crumble.owners import Actor, Owner
from crumble.services.desk.appeals import appeals_waiting
from crumble.services.desk.questions import Question
from crumble.services.desk.sign_ins import find_sign_in
from crumble.services.desk.slow_work import Asker, asker
from crumble.services.site import Site
from crumble.services.tokens import digest
from crumble.storage.desk.admins import SignIn
from crumble.web.branding import choices_for
from crumble.web.cookies import NEWS_COOKIE, SIGN_IN_COOKIE, cookies_of
from crumble.web.error_replies import EarlyReply
from crumble.web.field_limits import read_form
from crumble.web.practice import practice_page
from crumble.web.routes.desk.forms import fields_to_resend, form_page, numbers_in, sign_in_again, text_of
from crumble.web.stopping import has_gone
from crumble.web.visitors import site_of

MAX_ID = 2**31
MAX_KEPT_BYTES = 1_000_000
"""The largest form that is kept while its sender signs in again. Anyone can send one, so it is modest."""

RowId = Annotated[int, Path(ge=1, le=MAX_ID)]
_Route = TypeVar("_Route", bound=Callable[..., Any])

_OPEN_TO_MAKERS: set[Callable[..., Any]] = set()


def open_to_makers(route: _Route) -> _Route:
    """Let makers reach a desk route, which must then keep to `desk.owner`'s things."""
    _OPEN_TO_MAKERS.add(route)
    return route


@dataclass
class AdminRequest:
    request: Request
    site: Site
    sign_in: SignIn
    csrf: str
    form: FormData
    who: Actor
    """For the services that change things."""
    page_if_refused: Callable[[Refusal], Awaitable[Response]] | None = None
    """A route sets this to the page of its form, which then shows any refusal beside what was typed."""

    @property
    def owner(self) -> Owner:
        """Whose things the services should look up."""
        return self.who.owner

    @property
    def form_id(self) -> str:
        """An id that is the same whenever one page sends the same fields. Empty if they lack `page_id`."""
        return digest(repr([self.csrf, fields_to_resend(self.form)]))[:16] if self.text("page_id") else ""

    @property
    def agreed(self) -> str:
        """The token of the question that the editor has just answered with yes, if any."""
        return self.text("agreed")

    @property
    def fields(self) -> dict[str, str]:
        return {name: self.text(name) for name in self.form}

    def require_admin(self) -> None:
        if self.owner.is_maker:
            raise HTTPException(403, "That part of the desk is for admins.")

    def text(self, name: str) -> str:
        return text_of(self.form, name)

    def texts(self, name: str) -> list[str]:
        return [value for value in self.form.getlist(name) if isinstance(value, str)]

    def day(self, name: str) -> date | None:
        typed = self.text(name)
        return read_date(typed, choices_for(self.request).first_day) if typed.strip() else None

    def numbers(self, name: str) -> list[int]:
        """The numbers in a field. One may hold several, as the tick box of a set of drafts does."""
        return numbers_in(" ".join(self.texts(name)).split())

    async def page(self, template: str, refusal: Refusal | None = None, **context: Any) -> Response:
        news = unquote(cookies_of(self.request).get(NEWS_COOKIE))
        frame = {"who": self.who.name, "csrf": self.csrf, "news": news, "zone": self.site.settings.zone}
        frame |= {"is_admin": not self.owner.is_maker, "page_id": secrets.token_hex(16)}
        waiting = await appeals_waiting(self.site, self.owner)
        # In a thread, because the report on a large upload takes long enough to hold up moves.
        response = await asyncio.to_thread(
            form_page, self.request, template, self.form, refusal, appeals_waiting=waiting, **frame | context
        )
        if news:
            cookies_of(self.request).set(NEWS_COOKIE, "", 0)
        return response

    async def ask(self, question: Question, status: int = 200) -> Response:
        """A page whose button sends the same form again, with a yes."""
        response = await self.page("question", question=question, fields=fields_to_resend(self.form))
        response.status_code = status
        return response

    def play_test(self, board: Board, back: str) -> Response:
        """A page on which to try a board. Its moves go to the route `/play` under the page `back`."""
        endpoint = f"{back}/play?csrf={self.csrf}"
        return practice_page(self.request, board, endpoint, "desk/play_test.html", back=back, note=board.note)

    def go_to(self, path: str, news: str = "") -> Response:
        """Redirect to a desk page. `news` is shown once, at its top."""
        if news:
            cookies_of(self.request).set(NEWS_COOKIE, quote(news[:300]), 60)
        return RedirectResponse(f"/admin{path}", 303)


async def signed_in(request: Request) -> AsyncIterator[AdminRequest]:
    """The request of whoever is signed in.

    It turns away anyone else, and any write without its page's token. Neither loses what was typed.
    """
    site, token = site_of(request), cookies_of(request).get(SIGN_IN_COOKIE)
    wants_json = "application/json" in request.headers.get("accept", "")
    sign_in = await find_sign_in(site, token)
    if sign_in is None:
        if wants_json:
            raise HTTPException(401, "You are signed out. Sign in again in another tab, and nothing is lost.")
        raise EarlyReply(await _to_sign_in(request))

    async with read_form(request) as form:
        desk = AdminRequest(request, site, sign_in, csrf_for(token), form, sign_in.actor)
        if request.scope["endpoint"] not in _OPEN_TO_MAKERS:
            desk.require_admin()
        sent = desk.text("csrf") or request.query_params.get("csrf", "")
        if request.method != "GET" and not hmac.compare_digest(digest(sent), digest(desk.csrf)):
            out_of_date = "That page was out of date, so nothing was changed."
            if wants_json or not fields_to_resend(form):
                raise HTTPException(403, f"{out_of_date} Reload it and try again.")
            raise EarlyReply(await desk.ask(Question("Send it again?", [out_of_date], "Send it again"), 403))
        asker.set(Asker(sign_in.name, partial(has_gone, request)))
        try:
            yield desk
        except Question as question:
            raise EarlyReply(await desk.ask(question)) from None
        except Refusal as refusal:
            if desk.page_if_refused is None:
                raise
            raise EarlyReply(await desk.page_if_refused(refusal)) from None


def csrf_for(sign_in_token: str) -> str:
    return digest(f"csrf {sign_in_token}")


async def _to_sign_in(request: Request) -> Response:
    """Send someone to sign in.

    A form is shown the sign-in page at once, which carries what was typed and sends it on afterwards.
    """
    if request.method == "GET":
        return RedirectResponse(f"/admin/sign-in?next={quote(request.url.path)}", 303)
    size = request.headers.get("content-length", "")
    if size.isdecimal() and int(size) > MAX_KEPT_BYTES:
        return RedirectResponse("/admin/sign-in?too_large=yes", 303)
    if size.isdecimal():
        async with read_form(request) as form:
            if fields := fields_to_resend(form):
                return sign_in_again(request, request.url.path, fields)
    return RedirectResponse("/admin/sign-in", 303)


Desk = Annotated[AdminRequest, Depends(signed_in)]
