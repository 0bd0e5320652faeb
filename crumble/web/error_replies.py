"""How errors are answered: JSON with a `detail` under /api, and a page elsewhere."""

import logging
from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response
from starlette.types import Scope

from crumble.engine.grid import NotAPath
from crumble.errors import NotFound, Refusal, TooManyTries, Unavailable
from crumble.services.moves import OutOfTurn
from crumble.web.game_replies import conflict_reply
from crumble.web.middleware.logs_and_metrics import route_of
from crumble.web.rendering import page

log = logging.getLogger(__name__)

# In place of pydantic's own wording, which would show a regular expression.
_PLAINER = {"string_pattern_mismatch": "This is not written in the way that we expect"}


class ErrorReply(BaseModel):
    detail: str


class EarlyReply(Exception):
    """A whole reply, from code that runs before or around a route and so cannot return one."""

    def __init__(self, response: Response) -> None:
        self.response = response


def is_at_desk(scope: Scope) -> bool:
    return f"{scope['path']}/".startswith("/admin/")


def error_reply(
    request: Request, status: int, detail: str, headers: Mapping[str, str] | None = None
) -> Response:
    wants_json = request.url.path.startswith("/api/") or "application/json" in request.headers.get(
        "accept", ""
    )
    detail = detail.encode(errors="replace").decode()  # it may quote a lone surrogate that was sent
    if wants_json:
        return JSONResponse({"detail": detail}, status, headers)
    template = "desk/error.html" if is_at_desk(request.scope) else "error.html"
    response = page(request, template, status, status=status, detail=detail)
    response.headers.update(headers or {})
    return response


def add_error_replies(app: FastAPI) -> None:
    @app.exception_handler(EarlyReply)
    async def early_reply(_request: Request, error: EarlyReply) -> Response:
        return error.response

    @app.exception_handler(OutOfTurn)
    async def out_of_turn(_request: Request, error: OutOfTurn) -> Response:
        return Response(conflict_reply(error).model_dump_json(), 409, media_type="application/json")

    @app.exception_handler(TooManyTries)
    async def too_many_tries(request: Request, error: TooManyTries) -> Response:
        return error_reply(request, 429, str(error), {"Retry-After": str(error.retry_after)})

    @app.exception_handler(Unavailable)
    async def unavailable(request: Request, error: Unavailable) -> Response:
        log.error("%s", " ".join(str(error).split()))
        detail = "We cannot reach our database just now. Your progress is safe, and trying again is free."
        return error_reply(request, 503, detail, {"Retry-After": "2"})

    @app.exception_handler(Refusal)
    @app.exception_handler(NotAPath)
    async def refused(request: Request, error: Exception) -> Response:
        return error_reply(request, 404 if isinstance(error, NotFound) else 422, str(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        # The input is left out: NaN, for one, cannot be sent back as JSON.
        problems: dict[str, str] = {}
        for problem in error.errors()[:5]:
            # A field of several types fails once for each, under a name such as `literal['']`.
            field = ".".join(str(part) for part in problem["loc"][1:] if "[" not in str(part))
            problems.setdefault(field or problem["loc"][0], _PLAINER.get(problem["type"], problem["msg"]))
        return error_reply(request, 422, "; ".join(map(": ".join, problems.items())))

    @app.exception_handler(HTTPException)
    async def http_error(request: Request, error: HTTPException) -> Response:
        detail = "There is nothing at this address." if error.detail == "Not Found" else error.detail
        return error_reply(request, error.status_code, detail, error.headers)

    @app.exception_handler(Exception)
    async def fault(request: Request, _error: Exception) -> Response:
        log.error("%s %s failed", request.method, route_of(request.scope))  # the server adds the traceback
        return error_reply(request, 500, "Something went wrong on our side. Your progress is safe.")
