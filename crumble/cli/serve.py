"""`crumble serve`."""

import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from crumble.cli.admin import print_setup_link
from crumble.errors import Refusal

commands = typer.Typer()

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
SHUTDOWN_SECONDS = 15
# Longer than a proxy keeps an idle connection, so that it never sends a move down one that we are closing.
KEEP_ALIVE_SECONDS = 75

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {"format": "%(asctime)s %(levelname)s %(message)s", "datefmt": "%Y-%m-%dT%H:%M:%S%z"}
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"]},
    "loggers": {"crumble": {"level": "INFO"}, "uvicorn.error": {"level": "INFO"}},
}


@commands.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 for every one.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, max=64, help="How many processes serve.")] = 1,
    local_network: Annotated[
        bool, typer.Option("--local-network", help="Let other devices on this network in, as for a class.")
    ] = False,
) -> None:
    """Migrate the database, load the shipped boards and serve the site."""
    from crumble.services.site import database_name, prepare_database
    from crumble.settings import NETWORK_ADDRESS_VARIABLE, load_settings, misspelt_settings

    for warning in misspelt_settings():
        typer.echo(warning, err=True)
    settings = load_settings()
    if local_network and host != LOOPBACK:
        raise Refusal("--local-network listens on every address, so leave out --host.")
    listen_on, ours = (
        (EVERY_ADDRESS, _network_addresses(settings.network_address)) if local_network else (host, [])
    )
    _check_address(listen_on, port)
    prepare_database(settings)
    typer.echo(f"Progress is kept in {database_name(settings)}")
    here = {EVERY_ADDRESS: LOOPBACK, "::": "::1"}.get(host, host)  # not every browser opens "every address"
    address = f"http://{f'[{here}]' if ':' in here else here}:{port}{settings.base_path}"
    typer.echo(f"Play at {address}")
    if ours:
        os.environ[NETWORK_ADDRESS_VARIABLE] = ours[0]  # every worker reads its own settings
        typer.echo(f"Other devices on this network play at http://{ours[0]}:{port}{settings.base_path}")
    if others := " or ".join(ours[1:]):
        typer.echo(f"If they cannot reach that, set {NETWORK_ADDRESS_VARIABLE} to {others}.")
    print_setup_link(address)
    run_server("crumble.web.app:create_app", listen_on, port, workers)


def _network_addresses(chosen: str) -> list[str]:
    from crumble.cli.local_network import private_addresses

    if found := [chosen] if chosen else private_addresses():
        return found
    raise Refusal(
        "This computer is on no home or school network. "
        "Join one, or give its address in CRUMBLE_NETWORK_ADDRESS."
    )


def run_server(factory: str, host: str, port: int, workers: int) -> None:
    import uvicorn

    # uvicorn finishes its requests and then raises the signal again. Being asked to stop is no failure.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    _allow_many_connections()
    with _pooled_metrics() if workers > 1 else nullcontext():
        uvicorn.run(
            factory,
            factory=True,
            host=host,
            port=port,
            workers=workers,
            # uvloop accepts only one connection in each round of its loop, which shuts out a rush.
            loop="asyncio",
            log_config=LOGGING,
            # Our middleware does these jobs: uvicorn would log whole addresses and trust any local proxy.
            access_log=False,
            proxy_headers=False,
            server_header=False,
            ws="none",
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
            timeout_worker_healthcheck=30,
        )


def _allow_many_connections() -> None:
    """Raise the limit on open files. A browser opens six, so macOS's 256 would be reached by 40 players."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS calls its hard limit infinite, but may refuse anything over a smaller one of the kernel's.
        for wanted in (most, 65_536, 10_240):
            if wanted > now:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
                    return


@contextmanager
def _pooled_metrics() -> Iterator[None]:
    from crumble.settings import METRICS_FOLDER_VARIABLE

    with TemporaryDirectory(prefix="crumble-metrics-") as folder:
        os.environ[METRICS_FOLDER_VARIABLE] = folder
        yield


def _check_address(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, TypeError) as error:
        raise Refusal(f"Cannot listen on {host}:{port}: {error}. Try another --port or --host.") from None
