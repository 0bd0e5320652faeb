"""`crumble serve`."""

import socket
from typing import Annotated

import typer

from crumble.errors import Refusal

commands = typer.Typer()


@commands.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 for every one.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, max=64, help="How many processes serve.")] = 1,
) -> None:
    """Migrate the database, load the shipped boards and serve the site."""
    import uvicorn

    from crumble.services.site import database_name, prepare_database
    from crumble.settings import load_settings

    settings = load_settings()
    _check_address(host, port)
    prepare_database(settings)
    typer.echo(f"Progress is kept in {database_name(settings)}")
    typer.echo(f"Play at http://{f'[{host}]' if ':' in host else host}:{port}")
    uvicorn.run(
        "crumble.web.app:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        access_log=False,
        proxy_headers=False,
    )


def _check_address(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, TypeError) as error:
        raise Refusal(f"Cannot listen on {host}:{port}: {error}. Try another --port or --host.") from None
