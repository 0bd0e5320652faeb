"""What a home screen needs: the manifest, the service worker and the page that it shows when offline."""

import json
from functools import cache

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from crumble.resources import STATIC
from crumble.services.tokens import digest
from crumble.web.addresses import AT_THE_ROOT, Addresses, SiteAddresses
from crumble.web.assets import asset_url
from crumble.web.rendering import page, templates_for

PAPER = "#fbf4e6"
ALWAYS_CHECK = {"Cache-Control": "no-cache"}
OFFLINE_FILES = [
    "css/site.css",
    "css/offline.css",
    "fonts/figtree-basic.woff2",
    "fonts/fraunces-soft-bold-basic.woff2",
    "images/icon.svg",
    "js/install/offline.js",
]
ICONS = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]

router = APIRouter(include_in_schema=False)


@router.get("/manifest.webmanifest")
async def manifest(addresses: SiteAddresses = AT_THE_ROOT) -> JSONResponse:
    content = {
        "id": addresses.of("/"),
        "name": "Crumble",
        "short_name": "Crumble",
        "description": "A daily word puzzle: trace a word, it crumbles, and the letters above fall.",
        "lang": "en",
        "start_url": addresses.of("/"),
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {
                "src": addresses.of_asset(f"images/icon-{name}.png"),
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
async def service_worker(addresses: SiteAddresses = AT_THE_ROOT) -> Response:
    """Its scope is the folder it is served from. Its text changes whenever the offline page's does."""
    return Response(_worker_script(addresses), headers=ALWAYS_CHECK, media_type="text/javascript")


@cache
def _worker_script(addresses: Addresses) -> str:
    offline = {
        "version": digest(templates_for(addresses).get_template("offline.html").render())[:10],
        "base": addresses.base,
        "page": addresses.of("/offline"),
        "files": [addresses.of_asset(path) for path in OFFLINE_FILES],
    }
    source = (STATIC / "worker/service-worker.js").read_text("utf-8")
    return f"const OFFLINE = {json.dumps(offline)};\n{source}"


@router.get("/offline")
async def offline_page(request: Request) -> HTMLResponse:
    return page(request, "offline.html")


@router.get("/favicon.ico")
async def favicon() -> RedirectResponse:
    """For the browsers and link previewers that do not read an SVG icon."""
    return RedirectResponse(asset_url("images/icon-192.png"))
