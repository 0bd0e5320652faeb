"""What a home screen needs: the manifest, the service worker and the page that it shows when offline."""

import json
from functools import lru_cache

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from crumble.formats.owner_choices import DEFAULTS, OwnerChoices
from crumble.resources import STATIC
from crumble.services.tokens import digest
from crumble.web.addresses import AT_THE_ROOT, Addresses, SiteAddresses
from crumble.web.assets import asset_url
from crumble.web.branding import Choices, accent_path, picture_path
from crumble.web.rendering import page, templates_for

PAPER = "#fbf4e6"
ALWAYS_CHECK = {"Cache-Control": "no-cache"}
OFFLINE_FILES = [
    "css/site.css",
    "css/offline.css",
    "fonts/figtree-basic.woff2",
    "fonts/fraunces-soft-bold-basic.woff2",
    "js/install/offline.js",
]
ICONS = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]

router = APIRouter(include_in_schema=False)


@router.get("/manifest.webmanifest")
async def manifest(addresses: SiteAddresses = AT_THE_ROOT, choices: Choices = DEFAULTS) -> JSONResponse:
    kind = "daily word puzzle" if choices.is_daily else "word puzzle"
    content = {
        "id": addresses.of("/"),
        "name": choices.name,
        "short_name": choices.name,
        "description": f"A {kind}: trace a word, it crumbles, and the letters above fall.",
        "lang": "en",
        "start_url": addresses.of("/"),
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {
                "src": addresses.of(picture_path(choices, f"icon-{name}")),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in ICONS
        ],
        "shortcuts": [
            {"name": "Archive", "url": addresses.of("/archive")},
            {"name": "Stats", "url": addresses.of("/stats")},
        ],
    }
    return JSONResponse(content, headers=ALWAYS_CHECK, media_type="application/manifest+json")


@router.get("/service-worker.js")
async def service_worker(addresses: SiteAddresses = AT_THE_ROOT, choices: Choices = DEFAULTS) -> Response:
    """Its scope is the folder it is served from. Its text changes whenever the offline page's does."""
    return Response(_worker_script(addresses, choices), headers=ALWAYS_CHECK, media_type="text/javascript")


@lru_cache(maxsize=8)
def _worker_script(addresses: Addresses, choices: OwnerChoices) -> str:
    text = templates_for(addresses).get_template("offline.html").render(owner_choices=choices)
    paths = [*map(asset_url, OFFLINE_FILES), picture_path(choices, "mark"), picture_path(choices, "favicon")]
    if choices.accent:
        paths.append(accent_path(choices))
    offline = {
        "version": digest(text)[:10],
        "base": addresses.base,
        "page": addresses.of("/offline"),
        "files": sorted({addresses.of(path) for path in paths}),  # a cache refuses a list with a repeat
    }
    source = (STATIC / "worker/service-worker.js").read_text("utf-8")
    return f"const OFFLINE = {json.dumps(offline)};\n{source}"


@router.get("/offline")
async def offline_page(request: Request) -> HTMLResponse:
    return page(request, "offline.html")


@router.get("/favicon.ico")
async def favicon(choices: Choices = DEFAULTS) -> RedirectResponse:
    """For the browsers and link previewers that do not read an SVG icon."""
    return RedirectResponse(picture_path(choices, "icon-192"))
