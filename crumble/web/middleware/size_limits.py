"""Telling an editor the limit that a form has passed. Starlette's own refusal is three bare words."""

from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crumble.formats.uploads import MAX_UPLOAD_BYTES
from crumble.web.error_replies import error_reply, is_at_desk

# These forms take a larger request than the files that they accept, and it is the files that people measure.
_LIMITS_ON_FILES = {"/admin/upload": MAX_UPLOAD_BYTES}


class ExplainSizeLimits:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not is_at_desk(scope):
            await self.app(scope, receive, send)
            return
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


def _size(count: int) -> str:
    return f"{count / 1_000_000:g} MB" if count >= 1_000_000 else f"{count / 1000:g} kB"
