"""A QuickRoute must answer just as FastAPI's own would."""

from typing import Annotated

import pytest
from fastapi import APIRouter, Depends, FastAPI, Query, Request
from fastapi.routing import APIRoute
from fastapi.testclient import TestClient
from pydantic import BaseModel

from crumble.web.quick_routes import QuickRoute
from crumble.web.routes.games import TraceRequest


class Reply(BaseModel):
    name: str
    sent: TraceRequest


async def send_back(request: Request, name: str, sent: TraceRequest) -> Reply:
    return Reply(name=name, sent=sent)


def client_of(route_class):
    app, router = FastAPI(), APIRouter(route_class=route_class)
    router.post("/{name}")(send_back)
    app.include_router(router)
    return TestClient(app, raise_server_exceptions=False)


GOOD = '{"turn": 1, "path": [[0, 1], [1, 1]]}'


@pytest.mark.parametrize("media_type", ["application/json", "application/json; charset=utf-8", "text/plain"])
@pytest.mark.parametrize(
    "body",
    [
        GOOD.encode(),
        GOOD.encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        '{"turn": 1, "turn": 2, "path": [], "checksum": "é", "other": NaN}'.encode(),
        b'{"turn": 1.0, "path": []}',
        b'{"turn": true, "path": []}',
        b'{"turn": "1", "path": []}',
        b'{"turn": 100000000000000000000000, "path": []}',
        b'{"turn": 1, "path": [[0, 1, 2]]}',
        b'{"turn": 1, "path": [],}',
        b"[]",
        b"null",
        b"",
    ],
)
def test_any_body_gets_the_reply_that_fastapi_gives(body, media_type):
    quick, usual = (
        client_of(route_class).post("/café", content=body, headers={"Content-Type": media_type})
        for route_class in (QuickRoute, APIRoute)
    )

    assert (quick.status_code, quick.headers, quick.text) == (usual.status_code, usual.headers, usual.text)


def test_a_well_formed_request_is_spared_fastapis_handling(monkeypatch):
    monkeypatch.delattr("fastapi.routing.solve_dependencies")

    assert client_of(QuickRoute).post("/a", json={"turn": 1, "path": []}).json()["sent"]["turn"] == 1


def test_a_route_with_an_argument_or_a_check_that_would_be_skipped_is_refused():
    async def paged(request: Request, page: Annotated[int, Query()] = 1) -> Reply: ...

    with pytest.raises(TypeError, match="takes more than"):
        QuickRoute("/", paged)
    with pytest.raises(TypeError, match="takes more than"):
        QuickRoute("/{name}", send_back, methods=["POST"], dependencies=[Depends(lambda: None)])
