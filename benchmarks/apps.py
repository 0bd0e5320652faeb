"""What the serving benchmarks run besides `crumble serve`, on the same uvicorn with the same options.

python -m benchmarks.apps echo|future serve --port PORT
"""

import sys
from datetime import UTC, datetime, time

from fastapi import FastAPI
from pydantic import BaseModel

from crumble.cli.serve import run_server


class Echo(BaseModel):
    turn: int
    path: list[tuple[int, int]]


def echo() -> FastAPI:
    """The yardstick: FastAPI, with no middleware, sending a move's body back."""
    app = FastAPI()

    @app.post("/echo")
    async def send_back(sent: Echo) -> Echo:
        return sent

    app.add_api_route("/healthz", lambda: "ok")
    return app


def future() -> FastAPI:
    """Crumble on the last shipped day, when every board is out."""
    from crumble.archive.shipped import shipped_days
    from crumble.web.app import create_app

    noon = datetime.combine(shipped_days()[-1], time(12), UTC)
    return create_app(clock=lambda: noon)


if __name__ == "__main__":
    run_server(f"benchmarks.apps:{sys.argv[1]}", "127.0.0.1", int(sys.argv[-1]), workers=1)
