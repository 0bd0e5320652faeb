"""Refusing a request whose address or JSON is too long, and naming the limit that a form has passed."""

from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crumble.formats.owner_choices import MAX_LOGO_BYTES
from crumble.formats.uploads import MAX_UPLOAD_BYTES
from crumble.web import field_limits
from crumble.web.error_replies import error_reply, is_at_desk

# These forms take a larger request than the files that they accept, and it is the files that people measure.
_LIMITS_ON_FILES = {"/admin/upload": MAX_UPLOAD_BYTES, "/admin/site": MAX_LOGO_BYTES}


class SizeLimits:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
        elif len(scope["path"]) + len(scope["query_string"]) > field_limits.MAX_ADDRESS_LENGTH:
            detail = f"That address is too long. The limit is {field_limits.MAX_ADDRESS_LENGTH:,} characters."
            await error_reply(Request(scope), 414, detail)(scope, receive, send)
        else:
            app = self._explaining_limits if is_at_desk(scope) else self.app
            await app(scope, _checking_json(scope, receive), send)

    async def _explaining_limits(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Starlette's own refusal of a large body is three bare words."""
        limit_passed = 0

        async def send_unless_too_large(message: Message) -> None:
            nonlocal limit_passed
            if message.get("status") == 413:
                limit_passed = _LIMITS_ON_FILES.get(scope["path"]) or scope[MAX_BODY_SIZE_SCOPE_KEY]
            if not limit_passed:
                await send(message)

        await self.app(scope, receive, send_unless_too_large)
        if limit_passed:
            detail = f"That was too large, so nothing was changed. The limit here is {_size(limit_passed)}."
            await error_reply(Request(scope), 413, detail)(scope, receive, send)


def _checking_json(scope: Scope, receive: Receive) -> Receive:
    """Checks a body's fields as its last part is handed over. Forms are left to `read_form`."""
    body = bytearray()

    async def receive_checked() -> Message:
        message = await receive()
        body.extend(message.get("body", b""))
        # A move is too short to pass any limit, and so is not parsed twice.
        if len(body) > field_limits.MAX_FIELD_LENGTH and message["type"] == "http.request":
            if field_limits.is_form(Request(scope)):
                body.clear()
            elif not message.get("more_body") and len(body) <= scope[MAX_BODY_SIZE_SCOPE_KEY]:
                field_limits.check_json(bytes(body))
        return message

    return receive_checked


def _size(count: int) -> str:
    return f"{count / 1_000_000:g} MB" if count >= 1_000_000 else f"{count / 1000:g} kB"
