"""The owner's pictures and accent colour. Each address changes with its content, so it is cached for good."""

import re

from fastapi import APIRouter, HTTPException, Request
from starlette.responses import RedirectResponse, Response

from crumble.branding.accent import style_sheet
from crumble.formats.owner_choices import DEFAULTS
from crumble.services.branding import find_picture
from crumble.web.assets import fingerprint
from crumble.web.branding import OUR_PICTURES, picture_path
from crumble.web.visitors import site_of

router = APIRouter(prefix="/branding", include_in_schema=False)


@router.get("/{version}/accent-{digits}.css")
async def accent(version: str, digits: str) -> Response:
    if not re.fullmatch("[0-9a-f]{6}", digits):
        raise HTTPException(404)
    return Response(
        style_sheet(f"#{digits}"), headers=_caching(version, fingerprint()), media_type="text/css"
    )


@router.get("/{version}/{name}.png")
async def picture(request: Request, version: str, name: str) -> Response:
    """One of the owner's pictures.

    An old address gets today's picture, because a link that was shared long ago may still ask for it.
    """
    if name not in OUR_PICTURES:
        raise HTTPException(404)
    png, current = await find_picture(site_of(request), name)
    if not png:
        return RedirectResponse(picture_path(DEFAULTS, name))
    return Response(png, headers=_caching(version, current), media_type="image/png")


def _caching(version: str, current: str) -> dict[str, str]:
    return {"Cache-Control": "public, max-age=31536000, immutable" if version == current else "no-cache"}
