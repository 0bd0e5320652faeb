"""`crumble admin`."""

import asyncio
import sys
from typing import Annotated

import typer

from crumble.cli.opening import opened_site
from crumble.owners import COMMAND_LINE

commands = typer.Typer()
admin = typer.Typer(help="Add, invite, reset and remove admins and makers.", no_args_is_help=True)
commands.add_typer(admin, name="admin")

Name = Annotated[str, typer.Argument(help="The name that they sign in with.", show_default=False)]


@admin.command()
def add(
    name: Name, maker: Annotated[bool, typer.Option("--maker", help="Add a maker instead.")] = False
) -> None:
    """Add an admin. The password is asked for, or read from standard input."""
    from crumble.services.desk.admins import add_admin
    from crumble.storage.desk.admins import Role

    with opened_site() as site:
        asyncio.run(add_admin(site, COMMAND_LINE, name, _password(), Role.MAKER if maker else Role.ADMIN))
    typer.echo(f"Added {name}, who can now sign in at {site.settings.base_path}/admin.")


@admin.command()
def invite(name: Annotated[str, typer.Argument(help="Whom it is for.", show_default=False)]) -> None:
    """Print a link by which one person can become a maker."""
    from crumble.services.desk import invitations

    with opened_site() as site:
        token = asyncio.run(invitations.invite(site, COMMAND_LINE, name))
    days = invitations.INVITATION_LIFE.days
    typer.echo(f"Put the site's host before this, and send it to {name}. It works once, within {days} days.")
    typer.echo(f"{site.settings.base_path}/admin/join?token={token}")


@admin.command()
def reset(name: Name) -> None:
    """Give an admin or maker a new password, and sign them out everywhere."""
    from crumble.services.desk.admins import reset_password

    with opened_site() as site:
        asyncio.run(reset_password(site, COMMAND_LINE, name, _password()))
    typer.echo(f"{name} has a new password, and is signed out everywhere.")


@admin.command()
def remove(name: Name) -> None:
    """Remove an admin or maker. Their boards, links and drafts stay, as do their entries in the audit log."""
    from crumble.services.desk.admins import remove_admin

    with opened_site() as site:
        asyncio.run(remove_admin(site, COMMAND_LINE, name, even_the_last=True))
    typer.echo(f"Removed {name}.")


@admin.command("list")
def list_admins(
    makers: Annotated[bool, typer.Option("--makers", help="Name the makers instead.")] = False,
) -> None:
    """Name the admins."""
    from crumble.services.desk.admins import admin_names
    from crumble.storage.desk.admins import Role

    with opened_site() as site:
        names = asyncio.run(admin_names(site, Role.MAKER if makers else Role.ADMIN))
    if names:
        typer.echo("\n".join(names))
    elif makers:
        typer.echo("There is no maker yet. Invite one with: crumble admin invite NAME")
    else:
        typer.echo("There is no admin yet. Add one with: crumble admin add NAME")


def print_setup_link(address: str) -> None:
    """Print the desk's address, or on a site with no admin, a link that makes one."""
    from crumble.services.desk.admins import offer_setup

    with opened_site() as site:
        token = asyncio.run(offer_setup(site))
    if token:
        typer.echo(
            f"No admin yet. This link makes one, once, within a day: {address}/admin/set-up?token={token}"
        )
    else:
        typer.echo(f"Edit at {address}/admin")


def _password() -> str:
    """Ask for a password, or read it. It is never an argument, which history and other users could read."""
    if sys.stdin.isatty():
        return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True))
    return sys.stdin.readline().rstrip("\r\n")
