"""The headers that every reply carries, errors included."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

_ALWAYS = [
    (b"content-security-policy", CONTENT_SECURITY_POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    # No address is passed on, since some hold a link code. With `no-referrer`, forms would lose their Origin.
    (b"referrer-policy", b"strict-origin"),
    (b"permissions-policy", b"camera=(), microphone=(), geolocation=()"),
]
_OVER_HTTPS = [
    *_ALWAYS,
    (b"strict-transport-security", b"max-age=31536000"),
    (b"cross-origin-opener-policy", b"same-origin"),
]


class SecurityHeaders:
    """Also keeps every reply out of caches, unless its route says how it may be kept."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [*message["headers"]]
                if b"cache-control" not in dict(headers):
                    public = scope["path"].startswith("/static/")
                    headers.append((b"cache-control", b"no-cache" if public else b"private, no-store"))
                message["headers"] = headers + (_OVER_HTTPS if scope["scheme"] == "https" else _ALWAYS)
            await send(message)

        await self.app(scope, receive, send_with_headers)
