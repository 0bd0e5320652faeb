"""Admins, makers and their sign-ins."""

from functools import partial

from fastapi import APIRouter
from starlette.responses import Response

from crumble.errors import Refusal
from crumble.services.desk import admins, invitations, sign_ins
from crumble.services.tokens import digest
from crumble.storage.desk.admins import Role
from crumble.web.cookies import SIGN_IN_COOKIE, cookies_of
from crumble.web.handouts import Handout, handout
from crumble.web.middleware.rate_limits import network
from crumble.web.routes.desk.admin_request import Desk, open_to_makers

router = APIRouter(prefix="/admin")


@router.get("/people")
async def people(desk: Desk) -> Response:
    return await _page(desk)


@router.post("/people/add")
async def add(desk: Desk) -> Response:
    desk.page_if_refused = partial(_page, desk)
    await admins.add_admin(desk.site, desk.who, desk.text("name"), desk.text("password"), Role.ADMIN)
    return desk.go_to("/people", "They can sign in now. Give them their password yourself.")


@router.post("/people/invite")
async def invite(desk: Desk) -> Response:
    """Make an invitation and show its link.

    The link is not stored. It is derived from the form, so that sending that again shows the same link.
    """
    token = digest(f"invitation {desk.csrf} {desk.form_id}")[:32] if desk.form_id else ""
    desk.page_if_refused = partial(_page, desk)
    token = await invitations.invite(desk.site, desk.who, desk.text("invitee"), token)
    return await _page(desk, new_link=handout(desk.request, f"/admin/join?token={token}"))


@router.post("/people/cancel-invitation")
async def cancel_invitation(desk: Desk) -> Response:
    desk.page_if_refused = partial(_page, desk)
    await invitations.cancel(desk.site, desk.who, desk.text("invitation"))
    return desk.go_to("/people", "That invitation no longer works.")


@router.post("/people/reset")
async def reset_maker(desk: Desk) -> Response:
    """Give a maker a new password. They may have no way to reach whoever runs the server."""
    name = desk.text("maker")
    desk.page_if_refused = partial(_page, desk)
    if name not in await admins.admin_names(desk.site, Role.MAKER):
        raise Refusal("There is no such maker. They may have been removed.")
    await admins.reset_password(desk.site, desk.who, name, desk.text("password"))
    return desk.go_to("/people", f"{name} has a new password. Give it to them yourself.")


@router.post("/people/remove")
async def remove(desk: Desk) -> Response:
    desk.page_if_refused = partial(_page, desk)
    await admins.remove_admin(desk.site, desk.who, desk.text("admin"))
    return desk.go_to("/people", "Removed, and signed out everywhere.")


@router.get("/account")
@open_to_makers
async def account(desk: Desk) -> Response:
    return await desk.page("account")


@router.post("/people/password")
@open_to_makers
async def change_password(desk: Desk) -> Response:
    old, new = desk.text("old_password"), desk.text("new_password")
    desk.page_if_refused = partial(desk.page, "account")
    await sign_ins.change_password(desk.site, desk.sign_in, old, new, network(desk.request))
    return desk.go_to("/account", "Your password is changed, and your other sign-ins have ended.")


@router.post("/people/end-sign-in")
async def end_sign_in(desk: Desk) -> Response:
    await sign_ins.end_sign_in(desk.site, desk.sign_in, desk.text("sign_in"))
    return desk.go_to("/people", "That sign-in has ended.")


@router.post("/sign-out")
@open_to_makers
async def sign_out(desk: Desk) -> Response:
    await sign_ins.end_sign_in(desk.site, desk.sign_in, desk.sign_in.token_hash)
    cookies_of(desk.request).set(SIGN_IN_COOKIE, "", 0)
    return desk.go_to("/sign-in")


async def _page(desk: Desk, refusal: Refusal | None = None, new_link: Handout | None = None) -> Response:
    return await desk.page(
        "people",
        refusal,
        names=await admins.admin_names(desk.site),
        makers=await admins.admin_names(desk.site, Role.MAKER),
        invitations=await invitations.open_invitations(desk.site),
        invitation_days=invitations.INVITATION_LIFE.days,
        new_link=new_link,
        sign_ins=await sign_ins.current_sign_ins(desk.site),
        mine=desk.sign_in,
    )
