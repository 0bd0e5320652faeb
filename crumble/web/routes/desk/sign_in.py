"""Signing in, and making the first admin."""

import re

from fastapi import APIRouter, Request
from starlette.datastructures import FormData
from starlette.responses import RedirectResponse, Response

from crumble.errors import NotFound, Refusal
from crumble.services.desk import admins, sign_ins
from crumble.web.routes.desk.admin_request import SIGN_IN_COOKIE, form_page, network, set_cookie, text_of
from crumble.web.visitors import site_of

router = APIRouter(prefix="/admin")


@router.get("/sign-in")
async def sign_in_page(request: Request) -> Response:
    return await _sign_in_page(request, FormData())


@router.post("/sign-in")
async def sign_in(request: Request) -> Response:
    async with request.form() as form:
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
    async with request.form() as form:
        try:
            await admins.set_up(site_of(request), token, text_of(form, "name"), text_of(form, "password"))
        except NotFound:
            raise
        except Refusal as refusal:
            return form_page(request, "set_up", form, refusal)
        return await _enter(request, form)


async def _sign_in_page(request: Request, form: FormData, refusal: Refusal | None = None) -> Response:
    has_admin = bool(await admins.admin_names(site_of(request)))
    return form_page(request, "sign_in", form, refusal, has_admin=has_admin)


async def _enter(request: Request, form: FormData) -> Response:
    name, password = text_of(form, "name"), text_of(form, "password")
    token = await sign_ins.sign_in(site_of(request), name, password, network(request))
    wanted = request.query_params.get("next", "")
    response = RedirectResponse(wanted if re.fullmatch(r"/admin(/[a-z0-9-]+)+", wanted) else "/admin", 303)
    set_cookie(response, request, SIGN_IN_COOKIE, token, int(sign_ins.SIGN_IN_LIFE.total_seconds()))
    return response
