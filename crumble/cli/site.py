"""`crumble site`."""

import asyncio
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from crumble.cli.opening import opened_site
from crumble.errors import Refusal
from crumble.formats.owner_choices import CHOICES, MAX_LOGO_BYTES, NONE, read_choices
from crumble.owners import COMMAND_LINE

if TYPE_CHECKING:
    from crumble.services.site import Site

commands = typer.Typer()


def _with_a_flag_for_each_choice(command: Any) -> Any:
    """Put a flag for each choice in a command's signature, where Typer reads them, in place of `**flags`."""
    flags = [
        Parameter(
            field,
            Parameter.POSITIONAL_OR_KEYWORD,
            default=None,
            annotation=Annotated[str | None, typer.Option(metavar=choice.looks_like, help=choice.help)],
        )
        for field, choice in CHOICES.items()
    ]
    *others, _ = signature(command).parameters.values()
    command.__signature__ = Signature([*flags, *others])
    return command


@commands.command("site")
@_with_a_flag_for_each_choice
def choose(
    undo: Annotated[bool, typer.Option("--undo", help="Undo the last change.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would happen, and stop.")] = False,
    **flags: str | None,
) -> None:
    """Change the site's name, look and calendar. With no flags, print them."""
    typed = {field: text for field, text in flags.items() if text is not None}
    if undo and typed:
        raise Refusal("Give --undo by itself, or with --dry-run.")
    with opened_site() as site:
        lines = asyncio.run(_change(site, typed, undo, dry_run) if typed or undo else _describe(site))
    typer.echo("\n".join(lines))


async def _describe(site: "Site") -> list[str]:
    from crumble.services.desk.owner_choices import in_words
    from crumble.services.site import current_choices

    return [f"{label}: {value}" for label, value in in_words(await current_choices(site)).items()]


async def _change(site: "Site", typed: dict[str, str], undo: bool, dry_run: bool) -> list[str]:
    from crumble.services.desk.owner_choices import Preview, change_choices, how_to_undo
    from crumble.services.desk.owner_pictures import stored_logo

    if undo:
        typed = await how_to_undo(site)
        if not typed:
            raise Refusal("There is no change to undo.")
    wanted, logo = read_choices(typed), None
    if "logo" in typed:
        logo = await (stored_logo(site, typed["logo"]) if undo else _logo_in(typed["logo"]))
    try:
        done = await change_choices(site, COMMAND_LINE, wanted, agreed="" if dry_run else None, logo=logo)
    except Preview as preview:
        return [*preview.sentences, "That was a dry run, so nothing was changed."]
    return (
        [*done, "Done. `crumble site --undo` changes it back."]
        if done
        else ["The site is like that already."]
    )


async def _logo_in(path: str) -> bytes:
    from crumble.services.desk.owner_pictures import checked_logo

    if path in ("", NONE):
        return b""
    try:
        with Path(path).open("rb") as file:
            upload = file.read(MAX_LOGO_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    return await checked_logo(upload)
