"""A file that is the same for everyone, with its replies made in advance."""

import gzip
from hashlib import sha256

from starlette.responses import Response
from starlette.staticfiles import NotModifiedResponse
from starlette.types import Scope

_COMPRESSED_ALREADY = ("image/png", "font/woff2")


class ReadyFile:
    """One reply serves many requests, so middleware must copy its headers before adding to them."""

    def __init__(self, content: bytes, media_type: str | None, cache_control: str) -> None:
        self.digest = sha256(content).hexdigest()[:16]
        headers = {"Cache-Control": cache_control, "ETag": f'"{self.digest}"'}
        if media_type in _COMPRESSED_ALREADY:
            self._plain = self._gzipped = Response(content, 200, headers, media_type)
        else:
            headers["Vary"] = "Accept-Encoding"
            self._plain = Response(content, 200, headers, media_type)
            headers |= {"Content-Encoding": "gzip", "ETag": f'"{self.digest}-gzip"'}
            self._gzipped = Response(gzip.compress(content, 6, mtime=0), 200, headers, media_type)

    def reply_to(self, scope: Scope) -> Response:
        asked = dict(scope["headers"])
        reply = self._gzipped if b"gzip" in asked.get(b"accept-encoding", b"") else self._plain
        if b"if-none-match" in asked and reply.headers["ETag"].encode() in asked[b"if-none-match"]:
            return NotModifiedResponse(reply.headers)
        return reply
