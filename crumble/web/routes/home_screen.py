"""What a home screen needs: the manifest, the service worker and the page that it shows when offline."""

import json
from functools import cache

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from crumble.resources import STATIC
from crumble.services.tokens import digest
from crumble.web.assets import asset_url
from crumble.web.rendering import page, templates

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
async def manifest() -> JSONResponse:
    content = {
        "id": "/",
        "name": "Crumble",
        "short_name": "Crumble",
        "description": "A daily word puzzle: trace a word, it crumbles, and the letters above fall.",
        "lang": "en",
        "start_url": "/",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {
                "src": asset_url(f"images/icon-{name}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in ICONS
        ],
        "shortcuts": [{"name": "Archive", "url": "/archive"}, {"name": "Stats", "url": "/stats"}],
    }
    return JSONResponse(content, headers=ALWAYS_CHECK, media_type="application/manifest+json")


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """Served from the root, which is its scope. Its text changes whenever the offline page's does."""
    return Response(_worker_script(), headers=ALWAYS_CHECK, media_type="text/javascript")


@cache
def _worker_script() -> str:
    offline = {
        "version": digest(templates.get_template("offline.html").render())[:10],
        "page": "/offline",
        "files": [asset_url(path) for path in OFFLINE_FILES],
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
