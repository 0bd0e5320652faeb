"""`crumble check` and `crumble import`."""

import asyncio
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from crumble.cli.opening import opened_site
from crumble.days.numbering import FIRST_DAY
from crumble.engine import audit
from crumble.errors import Refusal
from crumble.formats.board_file import BoardFile, read_board
from crumble.formats.dates import read_first_day
from crumble.formats.json_file import read_limited
from crumble.formats.uploads import is_sheet
from crumble.plurals import counted

commands = typer.Typer()

BoardPaths = Annotated[list[Path], typer.Argument(metavar="FILE...", help="Board files.", show_default=False)]


@commands.command()
def check(
    paths: BoardPaths,
    first_day: Annotated[
        str, typer.Option(metavar="DATE", help="The first day of the site that the boards are for.")
    ] = str(FIRST_DAY),
) -> None:
    """Audit board files. Exits with 1, giving the reasons, unless all are accepted."""
    if len(_audit(paths, read_first_day(first_day))) < len(paths):
        raise typer.Exit(1)


@commands.command("import")
def import_boards(
    paths: BoardPaths,
    replace: Annotated[
        bool, typer.Option("--replace", help="Let a dated board take over a day that nobody has played.")
    ] = False,
    played: Annotated[
        bool,
        typer.Option("--played", help="With --replace: even a played day. Its players keep their games."),
    ] = False,
    unlisted: Annotated[
        bool, typer.Option("--unlisted", help="Share each board by a link of its own, and give it no day.")
    ] = False,
    as_set: Annotated[
        bool, typer.Option("--as-set", help="With --unlisted: one link for all the boards, played in turn.")
    ] = False,
    no_decoys: Annotated[
        bool, typer.Option("--no-decoys", help="With --unlisted: every off-theme word is free.")
    ] = False,
    ask_names: Annotated[
        bool, typer.Option("--ask-names", help="With --unlisted: ask players for a name.")
    ] = False,
) -> None:
    """Publish board files: all of them, or none."""
    from crumble.services.desk.calendar_warnings import about_players
    from crumble.services.publishing import Taken, publish
    from crumble.services.site import first_day_of
    from crumble.sharing.services.link_choices import LinkChoices
    from crumble.sharing.services.own_links import share_files

    if unlisted and replace:
        raise Refusal("An unlisted board takes no day, so leave out --replace.")
    if played and not replace:
        raise Refusal("--played goes with --replace.")
    if (no_decoys or ask_names or as_set) and not unlisted:
        raise Refusal("--as-set, --no-decoys and --ask-names are choices for a link, so add --unlisted.")
    with opened_site() as site:
        files = _audit(paths, asyncio.run(first_day_of(site)))
        if len(files) < len(paths):
            raise Refusal("Nothing was published.")
        if unlisted:
            choices = LinkChoices(no_decoys=no_decoys, asks_names=ask_names)
            links = asyncio.run(share_files(site, [file for _, file in files], choices, as_set=as_set))
            names = [counted(len(files), "board")] if as_set else [name for name, _ in files]
            for name, link in zip(names, links, strict=True):
                typer.echo(f"{name}: shared at {site.settings.base_path}/play/{link.code}")
            return
        if others := [name for name, file in files if audit.calendar_shape_faults(file.board)]:
            raise Refusal(f"{others[0]} is not of the calendar’s shape. To share it by link, add --unlisted.")
        taken = Taken.REPLACE if played else Taken.REPLACE_UNPLAYED if replace else Taken.REFUSE
        placements = asyncio.run(publish(site, files, taken))
    for (name, file), placement in zip(files, placements, strict=True):
        displaced = placement.displaced
        instead = f", in place of “{displaced.board.theme}”, which is now a draft" if displaced else ""
        typer.echo(f"{name}: published for {placement.published.day}{instead}")
        if placement.players:
            typer.echo(f"  {about_players(placement.players, displaced)}")
        if freed := file.board.decoys - placement.published.board.decoys:
            typer.echo(f"  Already ruled to fit this theme, and so free: {', '.join(sorted(freed))}.")
        if charged := placement.published.board.decoys - file.board.decoys:
            typer.echo(f"  Already ruled to be decoys, and so charged: {', '.join(sorted(charged))}.")


def _audit(paths: list[Path], first_day: date) -> list[tuple[str, BoardFile]]:
    """Report on every file, and return the accepted ones."""
    accepted = []
    for path in paths:
        try:
            file = _read(path, first_day)
        except Refusal as refusal:
            typer.echo(f"{path}: refused")
            for reason in refusal.reasons:
                typer.echo(f"  {reason}")
            continue
        # Nobody is here to review it, as they are at the desk.
        spared = file.board.decoys if file.needs_review else frozenset()
        board = file.board.sparing(spared)
        accepted.append((str(path), replace(file, board=board)))
        decoys = counted(len(board.decoys), "decoy")
        typer.echo(f"{path}: accepted (“{board.theme}”, {board.difficulty}, {decoys})")
        for warning in file.warnings:
            typer.echo(f"  Warning: {warning}")
        if file.needs_review:
            typer.echo(
                "  This board charges nothing, since its theme cannot be judged and nobody has reviewed it. "
                'To have decoys, upload it at the desk, or list them in "decoys" and delete any '
                f'"needs_review" line. They could be: {", ".join(sorted(spared)) or "none found"}.'
            )
        elif not file.reviewed:
            typer.echo(
                "  Warning: The file lists no decoys, so they were worked out, and some may fit the theme. "
                f'Move any that do to "also_fits": {", ".join(sorted(board.decoys)) or "none found"}.'
            )
    return accepted


def _read(path: Path, first_day: date) -> BoardFile:
    data = read_limited(path)
    if is_sheet(path.name, data):
        raise Refusal(
            "This is not a board file, which is JSON. Unpack a .zip first; "
            "make boards from a spreadsheet of themes with crumble generate."
        )
    return read_board(data, first_day)
