"""Real servers on loopback: in a thread, where the test holds the clock, or as `crumble serve`."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from threading import Thread

import httpx
import uvicorn

START_SECONDS = 60


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what):
    deadline = time.monotonic() + START_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)


@contextmanager
def serve_in_thread(app):
    """Yields the address."""
    config = uvicorn.Config(
        app, port=0, log_level="warning", lifespan="off", proxy_headers=False, timeout_graceful_shutdown=1
    )
    server = uvicorn.Server(config)
    thread = Thread(target=server.run, daemon=True)
    thread.start()
    wait_until(lambda: server.started, "the server to start")
    try:
        yield f"http://127.0.0.1:{server.servers[0].sockets[0].getsockname()[1]}"
    finally:
        server.should_exit = True
        thread.join()


@contextmanager
def serve_as_process(
    database_url,
    *options,
    command=(sys.executable, "-m", "crumble"),
    cwd=None,
    quiet=False,
    port=None,
    **settings,
):
    """Yields the address and the process. Settings are CRUMBLE_* variables."""
    port = port or free_port()
    address = f"http://127.0.0.1:{port}"
    environment = {**os.environ, "CRUMBLE_DATABASE_URL": database_url, **settings}
    output = subprocess.DEVNULL if quiet else None
    process = subprocess.Popen(
        [*command, "serve", "--port", str(port), *options],
        env=environment,
        cwd=cwd,
        stdout=output,
        stderr=output,
    )

    def answers():
        assert process.poll() is None, "The server stopped"
        with suppress(httpx.TransportError):
            return client.get("/healthz").is_success

    try:
        with httpx.Client(base_url=address) as client:
            wait_until(answers, "crumble serve")
        yield address, process
    finally:
        process.terminate()
        process.wait(START_SECONDS)
