"""Static files, under an address that changes whenever any of them does: cached for good, never stale.

The fingerprint is a folder in the address, so that modules and style sheets can name each other plainly.
"""

import mimetypes
import re
from functools import cache
from hashlib import sha256

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from crumble.resources import STATIC

# Some systems' own tables are wrong or silent about these, and browsers then refuse the files.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("font/woff2", ".woff2")


@cache
def fingerprint() -> str:
    digest = sha256()
    for path in sorted(path for path in STATIC.rglob("*") if path.is_file()):
        digest.update(path.relative_to(STATIC).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def asset_url(path: str) -> str:
    return f"/static/{fingerprint()}/{path}"


@cache
def module_urls(folder: str) -> list[str]:
    """For a page to preload, which spares a phone one round trip for each level of imports."""
    return [asset_url(f"js/{folder}/{path.name}") for path in sorted((STATIC / "js" / folder).glob("*.js"))]


class Assets(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC)

    async def get_response(self, path: str, scope: Scope) -> Response:
        versioned = re.fullmatch(r"([0-9a-f]{10})[/\\](.+)", path)
        response = await super().get_response(versioned[2] if versioned else path, scope)
        # Another release's address gets this release's file, which must not be kept under that name.
        current = versioned and versioned[1] == fingerprint()
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if current else "no-cache"
        return response
