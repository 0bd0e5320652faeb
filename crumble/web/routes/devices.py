"""A player's devices and data: pairing, the recovery code, export and erasure."""

from datetime import date, datetime
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from starlette.responses import HTMLResponse, RedirectResponse

from crumble.errors import Refusal
from crumble.services import earlier_games, pairing, player_data
from crumble.services.pairing_codes import MAX_TYPED_LENGTH, CodeKind, in_groups
from crumble.services.site import current_choices
from crumble.services.tokens import digest
from crumble.storage import safety_copies
from crumble.web.branding import attachment, file_name
from crumble.web.cookies import cookies_of
from crumble.web.error_replies import ErrorReply
from crumble.web.handouts import handout
from crumble.web.middleware.rate_limits import network
from crumble.web.rendering import page
from crumble.web.visitors import earlier_games_of, require_cookie, site_of, visitor_of

router = APIRouter(tags=["Devices and data"], responses={422: {"model": ErrorReply}})


class KeysReply(BaseModel):
    devices: int = Field(description="How many share this progress, this one included.")
    recovery_code_made_at: datetime | None


class CodeReply(BaseModel):
    code: str = Field(description="Only its hash is stored, so it cannot be shown again.")


class PairingCodeReply(CodeReply):
    expires_in: int = Field(description="Seconds.")
    url: str = Field(description="A page that asks before it links.")
    qr: str | None = Field(description="The QR code of `url`, as a data: URL. Null at a loopback address.")


class RecoveryCodeRequest(BaseModel):
    keep_old: bool = Field(
        default=False,
        description="Earlier codes work until you confirm this one, so a lost reply leaves you one.",
    )


class ConfirmRequest(BaseModel):
    code: str = Field(max_length=MAX_TYPED_LENGTH, description="The recovery code that you were sent.")


class PairingRequest(BaseModel):
    code: str = Field(max_length=MAX_TYPED_LENGTH, description="A link code or a recovery code.")


class PairingReply(BaseModel):
    games: int = Field(description="How many games you now have.")
    set_aside: int = Field(description="How many boards both sides had played.")
    set_aside_days: list[date] = Field(description="Their days, in order. A board shared by link has none.")


class UnpairRequest(BaseModel):
    devices: Literal["this", "others"]


class EarlierGamesAnswer(BaseModel):
    mine: str | None = Field(
        max_length=64, description="The offer that the player accepts, or null for none."
    )


class EraseRequest(BaseModel):
    confirm: Literal["erase"]


@router.get("/api/progress")
async def keys(request: Request) -> KeysReply:
    """Your devices, and whether you have a recovery code."""
    return KeysReply(**(await pairing.keys_of(site_of(request), visitor_of(request)))._asdict())


@router.post("/api/progress/link-code")
async def link_code(request: Request) -> PairingCodeReply:
    """A short-lived code that links one other device. It replaces any earlier one."""
    code = await pairing.issue_code(site_of(request), visitor_of(request), CodeKind.PAIRING)
    # Browsers never send a fragment, so the code reaches no log.
    address = handout(request, f"/link#{code}")
    return PairingCodeReply(
        code=in_groups(code),
        expires_in=int(pairing.PAIRING_CODE_LIFE.total_seconds()),
        url=address.url,
        qr=address.qr,
    )


@router.post("/api/progress/recovery-code")
async def recovery_code(request: Request, sent: RecoveryCodeRequest | None = None) -> CodeReply:
    """A code that links any device to your progress until you replace it by asking again."""
    site, visitor = site_of(request), visitor_of(request)
    if sent and sent.keep_old:
        return CodeReply(code=in_groups(await pairing.add_recovery_code(site, visitor)))
    return CodeReply(code=in_groups(await pairing.issue_code(site, visitor, CodeKind.RECOVERY)))


@router.post("/api/progress/recovery-code/confirm")
async def confirm_recovery_code(request: Request, sent: ConfirmRequest) -> KeysReply:
    """Say that a recovery code has reached you, which ends your earlier ones."""
    await pairing.confirm_recovery_code(site_of(request), visitor_of(request), sent.code)
    return await keys(request)


@router.post("/api/progress/link", responses={429: {"model": ErrorReply, "description": "Too many guesses."}})
async def link(request: Request, sent: PairingRequest) -> PairingReply:
    """Merge this device's progress with that of a code's owner. Sending it again is safe."""
    merged = await pairing.pair(site_of(request), visitor_of(request), network(request), sent.code)
    return PairingReply(**merged._asdict())


@router.post("/api/progress/unlink")
async def unlink(request: Request, sent: UnpairRequest) -> KeysReply:
    """The devices that are unlinked become new players. The rest keep the progress."""
    action = pairing.unpair_this_device if sent.devices == "this" else pairing.unpair_other_devices
    await action(site_of(request), visitor_of(request))
    return await keys(request)


@router.get("/api/progress/export")
async def export(request: Request, response: Response) -> dict[str, Any]:
    """Everything that is stored about you, as a file."""
    require_cookie(request)
    response.headers.update(attachment(file_name(await current_choices(site_of(request)), "progress.json")))
    return await player_data.export(site_of(request), visitor_of(request))


@router.post("/api/progress/erase")
async def erase(request: Request, _sent: EraseRequest) -> KeysReply:
    """Erase everything that is stored about you, for every linked device. It cannot be undone."""
    require_cookie(request)
    await player_data.erase(site_of(request), visitor_of(request))
    return await keys(request)


@router.post("/api/progress/earlier-games", include_in_schema=False)
async def answer_about_earlier_games(request: Request, sent: EarlierGamesAnswer) -> dict[str, str]:
    site, offers = site_of(request), earlier_games_of(request).offers
    if not (tokens := cookies_of(request).tokens):
        raise Refusal("No cookie came with that, so nothing was changed. Reload the page and try again.")
    device = digest(tokens[0].value)
    if sent.mine is None:
        await earlier_games.decline(site, device)
    # An offer that has gone was accepted already, in another tab or with the reply lost.
    elif offer := next((each for each in offers if each.device == sent.mine), None):
        await earlier_games.accept(site, device, offer)
    return {}


async def ask_about_earlier_games(request: Request, _answer_needed: Exception) -> Response:
    """Ask whose some earlier games are.

    The question stands in for any page. A script takes a redirect to mean that its page needs a reload.
    """
    if request.method != "GET":
        return RedirectResponse("/", 303)
    return page(request, "progress/earlier_games.html", offers=earlier_games_of(request).offers)


@router.get("/progress", include_in_schema=False)
async def progress_page(request: Request) -> HTMLResponse:
    visitor = visitor_of(request)
    mine = await pairing.keys_of(site_of(request), visitor)
    return page(
        request,
        "progress/devices.html",
        keys=mine,
        zone=visitor.zone,
        copy_days=safety_copies.DAYS_KEPT,
        offers=earlier_games_of(request).offers,
    )


@router.get("/link", include_in_schema=False)
async def pairing_page(request: Request) -> HTMLResponse:
    visitor_of(request)  # a reply that is lost after pairing must not take the new cookie with it
    return page(request, "progress/pairing.html", max_length=MAX_TYPED_LENGTH)
