"""The headers that every reply carries, errors included."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

# A page that frames another can hide it under its own, and so steer a player's clicks. Not even the sites in
# CRUMBLE_EMBED_IN may steer them at the desk, or into pairing a device or erasing progress.
NEVER_FRAMED = ("/admin", "/progress", "/link", "/docs", "/api/")

OWN_FILES_ONLY = (
    "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'"
)
CONTENT_SECURITY_POLICY = f"{OWN_FILES_ONLY}; frame-ancestors 'none'"

_UNFRAMED = [(b"content-security-policy", CONTENT_SECURITY_POLICY.encode()), (b"x-frame-options", b"DENY")]
_ALWAYS = [
    (b"x-content-type-options", b"nosniff"),
    # No address is passed on, since some hold a link's code. With `no-referrer`, forms lose their Origin.
    (b"referrer-policy", b"strict-origin"),
    (b"permissions-policy", b"camera=(), microphone=(), geolocation=()"),
]
_OVER_HTTPS = [*_ALWAYS, (b"cross-origin-opener-policy", b"same-origin")]
# It binds the whole host. Under a base path, the host is the owner's and so is this header.
_HTTPS_ONLY = (b"strict-transport-security", b"max-age=31536000")


class SecurityHeaders:
    """Also keeps every reply out of caches, unless its route says how it may be kept."""

    def __init__(self, app: ASGIApp, embed_in: str, owns_host: bool) -> None:
        self.app = app
        self._over_https = [*_OVER_HTTPS, _HTTPS_ONLY] if owns_host else _OVER_HTTPS
        self._embed_in = embed_in
        self._framed = [
            (b"content-security-policy", f"{OWN_FILES_ONLY}; frame-ancestors {embed_in}".encode())
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_open = self._embed_in and not scope.get("path", "").startswith(NEVER_FRAMED)
        framing = self._framed if is_open else _UNFRAMED

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [*message["headers"], *framing]
                if b"cache-control" not in dict(headers):
                    public = scope["path"].startswith("/static/")
                    headers.append((b"cache-control", b"no-cache" if public else b"private, no-store"))
                # Only now is the scheme known, because `BehindProxies` runs further in.
                message["headers"] = headers + (self._over_https if scope["scheme"] == "https" else _ALWAYS)
            await send(message)

        await self.app(scope, receive, send_with_headers)
