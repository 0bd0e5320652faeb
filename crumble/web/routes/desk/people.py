"""Admins and their sign-ins."""

from fastapi import APIRouter
from starlette.responses import Response

from crumble.errors import Refusal
from crumble.services.desk import admins, sign_ins
from crumble.web.routes.desk.admin_request import SIGN_IN_COOKIE, Desk, network, set_cookie

router = APIRouter(prefix="/admin")


@router.get("/people")
async def people(desk: Desk) -> Response:
    return await _page(desk)


@router.post("/people/add")
async def add(desk: Desk) -> Response:
    try:
        await admins.add_admin(desk.site, desk.who, desk.text("name"), desk.text("password"))
    except Refusal as refusal:
        return await _page(desk, refusal)
    return desk.go_to("/people", "They can sign in now. Give them their password yourself.")


@router.post("/people/remove")
async def remove(desk: Desk) -> Response:
    try:
        await admins.remove_admin(desk.site, desk.who, desk.text("admin"))
    except Refusal as refusal:
        return await _page(desk, refusal)
    return desk.go_to("/people", "Removed, and signed out everywhere.")


@router.post("/people/password")
async def change_password(desk: Desk) -> Response:
    old, new = desk.text("old_password"), desk.text("new_password")
    try:
        await sign_ins.change_password(desk.site, desk.sign_in, old, new, network(desk.request))
    except Refusal as refusal:
        return await _page(desk, refusal)
    return desk.go_to("/people", "Your password is changed, and your other sign-ins have ended.")


@router.post("/people/end-sign-in")
async def end_sign_in(desk: Desk) -> Response:
    await sign_ins.end_sign_in(desk.site, desk.sign_in, desk.text("sign_in"))
    return desk.go_to("/people", "That sign-in has ended.")


@router.post("/sign-out")
async def sign_out(desk: Desk) -> Response:
    await sign_ins.end_sign_in(desk.site, desk.sign_in, desk.sign_in.token_hash)
    response = desk.go_to("/sign-in")
    set_cookie(response, desk.request, SIGN_IN_COOKIE, "", 0)
    return response


async def _page(desk: Desk, refusal: Refusal | None = None) -> Response:
    names, current = await admins.admin_names(desk.site), await sign_ins.current_sign_ins(desk.site)
    return await desk.page("people", refusal, names=names, sign_ins=current, mine=desk.sign_in)
