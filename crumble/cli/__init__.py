"""The `crumble` command: arguments and printing. Each command imports what it needs, so `--help` is quick."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from crumble.cli import admin, boards, database, generate, serve, site
from crumble.errors import Refusal, Unavailable

app = typer.Typer(
    help="Crumble, a daily word puzzle.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # its boxes cut long choices in two, and ask for a <bool> after each switch
)
for module in (serve, boards, generate, admin, site, database):
    app.add_typer(module.commands)
    for command in module.commands.registered_commands:
        command.short_help = command.callback.__doc__  # or the list of commands cuts it short


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"crumble {version('crumble')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a title may hold letters that the terminal lacks
        sys.stdout.reconfigure(errors="replace")
    try:
        app(prog_name="crumble")
    except (Refusal, Unavailable) as error:
        typer.echo(str(error), err=True)
        sys.exit(1)
