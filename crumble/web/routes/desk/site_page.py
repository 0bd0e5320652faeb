"""The Site page: the owner's name, logo and colour, and which boards and games are offered."""

from base64 import b64decode, b64encode

from fastapi import APIRouter
from starlette.datastructures import UploadFile
from starlette.responses import Response

from crumble.branding.accent import OUR_ACCENT, dark_tones, light_tones
from crumble.errors import Refusal
from crumble.formats.owner_choices import (
    CHOICES,
    LOGO_KINDS,
    MAX_FIRST_NUMBER,
    MAX_LINK_LENGTH,
    MAX_LOGO_BYTES,
    read_choices,
)
from crumble.formats.titles import MAX_SITE_NAME_LENGTH
from crumble.services.desk.owner_choices import Preview, change_choices, how_to_undo
from crumble.services.desk.owner_pictures import checked_logo, stored_logo
from crumble.web.addresses import addresses_for
from crumble.web.branding import picture_path
from crumble.web.routes.desk.admin_request import Desk
from crumble.web.routes.desk.forms import fields_to_resend

# A logo somewhat over the limit is let in, so that our refusal, which names the limit, can answer it.
router = APIRouter(prefix="/admin/site", max_body_size=2 * MAX_LOGO_BYTES)

LIMITS = {
    "name": MAX_SITE_NAME_LENGTH,
    "first_number": MAX_FIRST_NUMBER,
    "link": MAX_LINK_LENGTH,
    "logo_bytes": MAX_LOGO_BYTES,
    "logo_kinds": LOGO_KINDS,
}


@router.get("")
async def site_page(desk: Desk) -> Response:
    return await _page(desk)


@router.post("")
async def change(desk: Desk) -> Response:
    """Changes the choices that the admin has changed on the form, after a preview and a yes."""
    try:
        # A field that is as it was drawn is left out, or a stale page would undo a colleague's change.
        changed = [name for name in desk.form if desk.form.get(f"was_{name}") != desk.text(name)]
        wanted = read_choices({name: desk.text(name) for name in changed})
        upload, logo = await _upload(desk), None
        if upload is not None:
            logo = await checked_logo(upload)
        elif desk.text("logo"):
            logo = await stored_logo(desk.site, desk.text("logo"))
        done = await change_choices(desk.site, desk.who, wanted, desk.agreed, logo=logo)
    except Refusal as refusal:
        return await _page(desk, refusal)
    except Preview as preview:
        return await _preview_page(desk, preview, logo if upload else None)
    news = "Saved. Players see it on their next page." if done else "The site is like that already."
    return desk.go_to("/site", news)


async def _upload(desk: Desk) -> bytes | None:
    """A new logo, as it was chosen or as the preview carried it on."""
    file = desk.form.get("logo_file")
    if isinstance(file, UploadFile) and file.filename:
        return await file.read(MAX_LOGO_BYTES + 1)
    if not desk.text("logo_file"):
        return None
    try:
        return b64decode(desk.text("logo_file"))
    except ValueError:
        raise Refusal("The page did not send the logo back whole. Upload it again.") from None


async def _page(desk: Desk, refusal: Refusal | None = None) -> Response:
    undo = await how_to_undo(desk.site)
    return await desk.page("site", refusal, limits=LIMITS, our_accent=OUR_ACCENT, undo=undo, choices=CHOICES)


async def _preview_page(desk: Desk, preview: Preview, new_logo: bytes | None) -> Response:
    fields = fields_to_resend(desk.form)
    if new_logo:
        fields = [*(dict(fields) | {"logo_file": b64encode(new_logo).decode()}).items()]
    colour = preview.choices.accent
    return await desk.page(
        "site_preview",
        question=preview,
        fields=fields,
        pictures=_pictures(desk, preview),
        tones={"light": light_tones(colour), "dark": dark_tones(colour)} if colour else {},
    )


def _pictures(desk: Desk, preview: Preview) -> dict[str, str]:
    """The pictures that a change brings. Any newly drawn is not stored yet, so the page itself holds it."""
    if preview.drawn is None:
        return {}
    return {
        name: f"data:image/png;base64,{b64encode(png).decode()}"
        if (png := preview.drawn.pictures.get(name))
        else addresses_for(desk.request).of(picture_path(preview.choices, name))
        for name in ("card", "icon-apple")
    }
