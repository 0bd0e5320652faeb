"""Noticing that the server has been told to stop, so that the desk's slow work does not keep it waiting."""

import signal
from functools import partial
from threading import current_thread, main_thread
from types import FrameType
from typing import Any

from fastapi import FastAPI, Request


def notice_stop_signals(app: FastAPI) -> None:
    """uvicorn tells an app only once its requests are over, so this listens in front of its handlers."""

    def notice(handler: Any, number: int, frame: FrameType | None) -> None:
        app.state.is_stopping = True
        handler(number, frame)

    for number in (signal.SIGINT, signal.SIGTERM):
        if current_thread() is main_thread() and callable(handler := signal.getsignal(number)):
            signal.signal(number, partial(notice, handler))


async def has_gone(request: Request) -> bool:
    """Whether there is no point in working on for a request."""
    return getattr(request.app.state, "is_stopping", False) or await request.is_disconnected()
