"""Static files, under an address that changes whenever any of them does: cached for good, never stale.

The fingerprint is a folder in the address, so that modules and style sheets can name each other plainly.
Under it, files are bundled and compressed once, at the start, and served from memory.
"""

import mimetypes
import re
from functools import cache
from hashlib import sha256

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from crumble.resources import STATIC
from crumble.web.bundling import bundle, compact, without_comments
from crumble.web.ready_file import ReadyFile

# Some systems' own lists are wrong or silent about these, and browsers then refuse the files.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("font/woff2", ".woff2")

_FINGERPRINTED = re.compile(r"(?P<fingerprint>[0-9a-f]{10})/(?P<path>.+)")


@cache
def _ready_files() -> dict[str, ReadyFile]:
    """Every static file by its path. A script or a style sheet comes with all that it imports."""
    files = {file.relative_to(STATIC).as_posix(): file for file in sorted(STATIC.rglob("[!.]*.*"))}
    texts = {
        path: without_comments(file.read_text("utf-8"))
        for path, file in files.items()
        if file.suffix in (".js", ".css")
    }
    return {
        path: ReadyFile(
            compact(bundle(path, texts)).encode() if path in texts else file.read_bytes(),
            mimetypes.guess_type(file)[0],
            "public, max-age=31536000, immutable",
        )
        for path, file in files.items()
    }


@cache
def fingerprint() -> str:
    every_file = " ".join(f"{path} {file.digest}" for path, file in _ready_files().items())
    return sha256(every_file.encode()).hexdigest()[:10]


def asset_url(path: str) -> str:
    return f"/static/{fingerprint()}/{path}"


class SourceFiles(StaticFiles):
    """An address with another release's fingerprint, or with none, gets the source file as it is on disk."""

    def __init__(self) -> None:
        super().__init__(directory=STATIC)

    async def get_response(self, path: str, scope: Scope) -> Response:
        other_release = _FINGERPRINTED.fullmatch(path.replace("\\", "/"))  # it comes in the system's own form
        response = await super().get_response(other_release["path"] if other_release else path, scope)
        # This is this release's file, which must not be kept for good under another's name.
        response.headers["Cache-Control"] = "no-cache"
        return response


class ReadyFiles:
    """Answers for this release's files. They are many of all requests, and need no cookie, limit or route."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._files = {asset_url(path): file for path, file in _ready_files().items()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = self._files.get(scope["path"]) if scope.get("method") == "GET" else None
        await (file.reply_to(scope) if file else self.app)(scope, receive, send)
