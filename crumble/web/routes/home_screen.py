"""What a home screen needs: the manifest, the service worker and the page that it shows when offline."""

import json
from functools import lru_cache

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from crumble.formats.owner_choices import OwnerChoices
from crumble.resources import STATIC
from crumble.services.tokens import digest
from crumble.web.addresses import Addresses, addresses_for
from crumble.web.assets import asset_url
from crumble.web.branding import accent_path, choices_for, picture_path
from crumble.web.bundling import without_comments
from crumble.web.middleware.security_headers import OWN_FILES_ONLY
from crumble.web.ready_file import ReadyFile
from crumble.web.rendering import templates_for

PAPER = "#fbf4e6"
ALWAYS_CHECK = "no-cache"
OFFLINE_FILES = [
    "css/site.css",
    "fonts/figtree-basic.woff2",
    "fonts/fraunces-soft-bold-basic.woff2",
    "js/site.js",
]
ICONS = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]

router = APIRouter()


@router.route("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    return _manifest(addresses_for(request), choices_for(request)).reply_to(request.scope)


@lru_cache(maxsize=8)
def _manifest(addresses: Addresses, choices: OwnerChoices) -> ReadyFile:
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
    return ReadyFile(json.dumps(content).encode(), "application/manifest+json", ALWAYS_CHECK)


@router.route("/service-worker.js")
async def service_worker(request: Request) -> Response:
    """Its scope is the folder it is served from. It holds the offline page, and so changes when that does."""
    return _worker_script(addresses_for(request), choices_for(request)).reply_to(request.scope)


@lru_cache(maxsize=8)
def _worker_script(addresses: Addresses, choices: OwnerChoices) -> ReadyFile:
    page = templates_for(addresses).get_template("offline.html").render(owner_choices=choices)
    paths = [*map(asset_url, OFFLINE_FILES), picture_path(choices, "mark"), picture_path(choices, "favicon")]
    if choices.accent:
        paths.append(accent_path(choices))
    offline = {
        "version": digest(page)[:10],
        "base": addresses.base,
        "page": page,
        "headers": {"Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": OWN_FILES_ONLY},
        "files": sorted({addresses.of(path) for path in paths}),  # a cache refuses a list with a repeat
    }
    source = without_comments((STATIC / "worker/service-worker.js").read_text("utf-8"))
    script = f"const OFFLINE = {json.dumps(offline)};\n{source}"
    return ReadyFile(script.encode(), "text/javascript", ALWAYS_CHECK)


@router.route("/favicon.ico")
async def favicon(request: Request) -> RedirectResponse:
    """For the browsers and link previewers that do not read an SVG icon."""
    return RedirectResponse(picture_path(choices_for(request), "icon-192"))
