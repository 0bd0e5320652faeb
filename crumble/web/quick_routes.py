"""Routes that are busy enough for FastAPI's handling of arguments to matter: it is a fifth of a move."""

from collections.abc import Callable, Coroutine
from typing import Any, cast, get_type_hints

from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

JSON = "application/json"


class QuickRoute(APIRoute):
    """Calls the endpoint directly. Any request that is not well formed is left to FastAPI to explain.

    The endpoint is async and returns a model or a Response. It takes `request`, the parts of its path as
    text, and perhaps a body called `sent`.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        usual_handler = super().get_route_handler()
        types = get_type_hints(self.endpoint)
        returned, body_type = types.pop("return"), types.pop("sent", None)
        reply_type = TypeAdapter(returned) if self.response_model else None
        if self.dependencies or types != {"request": Request} | dict.fromkeys(self.param_convertors, str):
            raise TypeError(f"{self.path} takes more than a QuickRoute can give it.")

        async def handle(request: Request) -> Response:
            arguments = dict(request.path_params)
            if body_type:
                if request.headers.get("content-type") != JSON:
                    return await usual_handler(request)
                try:
                    arguments["sent"] = body_type.model_validate_json(await request.body())
                except (ValidationError, ClientDisconnect):
                    return await usual_handler(request)
            reply = await self.endpoint(request, **arguments)
            if reply_type is None:
                return cast(Response, reply)
            return Response(reply_type.dump_json(reply, by_alias=True), media_type=JSON)

        return handle
