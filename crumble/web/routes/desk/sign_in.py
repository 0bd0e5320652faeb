"""Signing in, making the first admin, and accepting an invitation."""

import re
from collections.abc import Awaitable, Callable

from fastapi import APIRouter, Request
from starlette.datastructures import FormData
from starlette.responses import RedirectResponse, Response

from crumble.errors import NotFound, Refusal
from crumble.services.desk import admins, invitations, sign_ins
from crumble.services.site import Site
from crumble.web.cookies import SIGN_IN_COOKIE, cookies_of
from crumble.web.field_limits import read_form
from crumble.web.middleware.rate_limits import network
from crumble.web.routes.desk.admin_request import MAX_KEPT_BYTES, csrf_for
from crumble.web.routes.desk.forms import fields_to_resend, form_page, sign_in_again, text_of
from crumble.web.visitors import site_of

router = APIRouter(prefix="/admin")

_DESK_PAGE = r"/admin(/[a-z0-9-]+)+"


@router.get("/sign-in")
async def sign_in_page(request: Request) -> Response:
    return await _sign_in_page(request, FormData())


@router.post("/sign-in", max_body_size=2 * MAX_KEPT_BYTES)
async def sign_in(request: Request, resend_to: str = "") -> Response:
    async with read_form(request, more_fields=2) as form:
        if re.fullmatch(_DESK_PAGE, resend_to):
            return await _enter_and_resend(request, form, resend_to)
        try:
            return await _enter(request, form)
        except Refusal as refusal:
            return await _sign_in_page(request, form, refusal)


@router.get("/set-up")
async def set_up_page(request: Request, token: str = "") -> Response:
    await admins.check_setup_link(site_of(request), token)
    return form_page(request, "set_up", FormData(), None)


@router.post("/set-up")
async def set_up(request: Request, token: str = "") -> Response:
    return await _open_account(request, "set_up", admins.set_up, token)


@router.get("/join")
async def join_page(request: Request, token: str = "") -> Response:
    invitation = await invitations.look_at(site_of(request), token)
    return form_page(request, "join", FormData(), None, invitee=invitation.invitee)


@router.post("/join")
async def join(request: Request, token: str = "") -> Response:
    return await _open_account(request, "join", invitations.accept, token)


async def _open_account(
    request: Request, template: str, make: Callable[[Site, str, str, str], Awaitable[None]], token: str
) -> Response:
    """Make the account that a link's token allows, and sign in to it."""
    async with read_form(request) as form:
        try:
            await make(site_of(request), token, text_of(form, "name"), text_of(form, "password"))
            return await _enter(request, form)
        except NotFound:
            raise
        except Refusal as refusal:
            return form_page(request, template, form, refusal, invitee="")


async def _sign_in_page(request: Request, form: FormData, refusal: Refusal | None = None) -> Response:
    has_admin = bool(await admins.admin_names(site_of(request)))
    return form_page(request, "sign_in", form, refusal, has_admin=has_admin)


async def _enter(request: Request, form: FormData) -> Response:
    name, password = text_of(form, "name"), text_of(form, "password")
    token = await sign_ins.sign_in(site_of(request), name, password, network(request))
    wanted = request.query_params.get("next", "")
    return _signed_in_at(request, token, wanted if re.fullmatch(_DESK_PAGE, wanted) else "/admin", 303)


async def _enter_and_resend(request: Request, form: FormData, path: str) -> Response:
    """Sign in, and send on the fields of the form that was sent after the last sign-in had ended."""
    name, password = text_of(form, "sign_in_name"), text_of(form, "sign_in_password")
    try:
        token = await sign_ins.sign_in(site_of(request), name, password, network(request))
    except Refusal as refusal:
        return sign_in_again(request, path, fields_to_resend(form), name, refusal)
    # A 307 makes the browser send the same fields on to the new address.
    return _signed_in_at(request, token, f"{path}?csrf={csrf_for(token)}", 307)


def _signed_in_at(request: Request, token: str, address: str, status: int) -> Response:
    cookies_of(request).set(SIGN_IN_COOKIE, token, int(sign_ins.SIGN_IN_LIFE.total_seconds()))
    return RedirectResponse(address, status)
