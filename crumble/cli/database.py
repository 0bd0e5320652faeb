"""Looking after the database: `crumble backup`, `restore`, `copy-to-postgres`, `recount` and `clear-out`."""

import asyncio
from datetime import timedelta
from pathlib import Path
from typing import Annotated

import typer

from crumble.cli.opening import opened_site
from crumble.clock import system_clock
from crumble.errors import Refusal
from crumble.owners import COMMAND_LINE

commands = typer.Typer()


@commands.command()
def backup(
    to: Annotated[
        Path,
        typer.Argument(help="A new file, or a folder to put a dated one in.", show_default="this folder"),
    ] = Path(),
) -> None:
    """Copy the whole database into one file. Safe while the site is being played."""
    from crumble.services.backups import back_up
    from crumble.settings import load_settings

    file = to / f"crumble-{system_clock():%Y-%m-%d-%H%M%S}.sqlite3" if to.is_dir() else to
    back_up(load_settings().database_url, file)
    typer.echo(f"Backed up to {file}")


@commands.command()
def restore(file: Annotated[Path, typer.Argument(help="A file that `crumble backup` wrote.")]) -> None:
    """Make a backup the site's database. Stop the server first."""
    from crumble.services import backups
    from crumble.services.site import database_name
    from crumble.settings import load_settings
    from crumble.storage.safety_copies import HOW_LONG

    settings = load_settings()
    displaced = backups.restore(file, settings.database_url)
    typer.echo(f"Restored {file} to {database_name(settings)}")
    if displaced:
        typer.echo(f"The database that was there is kept as {displaced} {HOW_LONG}.")


@commands.command()
def copy_to_postgres(
    url: Annotated[str, typer.Argument(help="An unused database, as postgresql://user:password@host/name.")],
) -> None:
    """Copy this SQLite site, whole, into PostgreSQL. Stop the server first, or later moves stay behind."""
    from crumble.services import backups
    from crumble.settings import load_settings, read_database_url
    from crumble.storage.connections import sqlite_file

    try:
        url = read_database_url(url)
    except ValueError as error:
        raise Refusal(f"URL: {error}.") from None
    source = sqlite_file(load_settings().database_url)
    if source is None or sqlite_file(url):
        raise Refusal("CRUMBLE_DATABASE_URL must name the SQLite site, and URL the PostgreSQL database.")
    for name, rows in backups.copy_to_postgres(source, url).items():
        typer.echo(f"{rows:>12,} {name}")
    typer.echo("Copied. Set CRUMBLE_DATABASE_URL to the new database and start the server.")


@commands.command()
def recount() -> None:
    """Work every stored score and crowd figure out again from the moves, and correct any that is wrong."""
    from crumble.services import recounting

    with opened_site() as site:
        corrected = asyncio.run(recounting.recount(site, COMMAND_LINE))
    typer.echo("\n".join(f"Corrected {day}." for day in corrected) or "Every score and figure was right.")


@commands.command()
def clear_out(
    older_than: Annotated[
        int, typer.Option(min=1, max=36_500, metavar="DAYS", help="Keep whatever is newer than this.")
    ],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count what would go.")] = False,
) -> None:
    """Delete abandoned Loose Ends tables, and players who own nothing. Safe while serving."""
    from crumble.services import clearing_out

    age = timedelta(days=older_than)
    with opened_site() as site:
        if dry_run:
            typer.echo(
                f"Would clear out {asyncio.run(clearing_out.dry_run(site, age))}. Nothing was deleted."
            )
        else:
            typer.echo(f"Cleared out {asyncio.run(clearing_out.clear_out(site, COMMAND_LINE, age))}.")
