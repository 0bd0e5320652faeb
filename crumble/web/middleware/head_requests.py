"""Answering HEAD, which uptime monitors and link checkers send, wherever GET is answered."""

from starlette.types import ASGIApp, Receive, Scope, Send


class HeadAsGet:
    """The server's own copy of the scope still says HEAD, so it leaves the body out."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.app({**scope, "method": "GET"} if scope.get("method") == "HEAD" else scope, receive, send)
