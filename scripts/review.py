"""Have the archive's decoys and answers read. docs/boards.md gives the method.

`record` notes what was read in boards/review/, and renames the sheet so that it counts once.

`sync` makes a board again if it uses a withdrawn answer, spells a newly offensive word, or has left its band
and is not a day that keeps its grid. A day whose theme was dropped or retitled gets another. Replaced boards
are kept in boards/corrections/replaced/, so that their words can still be freed. Those, and the corrections,
can be discarded for a grid that no release has shipped.
"""

import sys
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from crumble import lexicon
from crumble.archive import corrections, extending, review
from crumble.archive.review import Pair, Role
from crumble.archive.shipped import load_archive, save_board
from crumble.cli.progress_bar import with_progress
from crumble.days.numbering import FIRST_DAY
from crumble.errors import Refusal
from crumble.formats.dates import read_date
from crumble.formats.titles import read_note
from crumble.generator import Theme
from crumble.making.shipped_themes import shipped_themes
from crumble.resources import SHIPPED_BOARDS

app = typer.Typer(help=__doc__, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

Boards = Annotated[Path, typer.Option(help="The folder that holds archive/, themes/ and review/.")]
Parts = Annotated[int, typer.Option(min=1, help="How many sheets to share the themes among.")]
BOARDS = SHIPPED_BOARDS.parent


@app.command()
def sheets(
    out: Path,
    role: Annotated[Role | None, typer.Option(help="Only these; otherwise both.")] = None,
    times: Annotated[int, typer.Option(min=1, help="List the pairs read fewer times than this.")] = 1,
    parts: Parts = 1,
    boards: Boards = BOARDS,
) -> None:
    """Write sheets of what is still to be read in the folder OUT."""
    archive = load_archive(boards / "archive")
    for each in [role] if role else Role:
        _write_sheets(review.unread(each, archive.values(), boards / "review", times), each, parts, out)
    _write_twists(boards, out)


@app.command()
def sample(
    out: Path,
    seed: Annotated[int, typer.Option()],
    size: int = 1000,
    since: Annotated[str, typer.Option(help="The first day to draw from.")] = str(FIRST_DAY),
    parts: Parts = 1,
    boards: Boards = BOARDS,
) -> None:
    """Write sheets of decoys drawn at random, read or not, in the folder OUT."""
    archive, first = load_archive(boards / "archive"), read_date(since, FIRST_DAY)
    pairs = sorted(Role.DECOYS.pairs(board for day, board in archive.items() if day >= first))
    _write_sheets(set(Random(seed).sample(pairs, min(size, len(pairs)))), Role.DECOYS, parts, out)
    _write_twists(boards, out)


@app.command()
def record(sheet: Path, rulings: list[Path], boards: Boards = BOARDS) -> None:
    """Record a sheet as read, once for each file of RULINGS, which lists only its doubtful words."""
    role = sheet.name.partition("-")[0]
    if role not in list(Role) or sheet.suffix != ".txt":
        raise Refusal(f"{sheet} is not a sheet still to be recorded, which has a name like decoys-1.txt.")
    pairs, doubts = review.read_sheet(sheet), [review.read_sheet(path) for path in rulings]
    doubtful = review.record(Role(role), pairs, doubts, boards / "themes", boards / "review")
    # So that one reading cannot be counted twice.
    sheet.replace(sheet.with_suffix(".recorded"))
    print(f"{sheet.name}: {len(pairs):,} {role} read, {len(doubtful):,} moved to also_fits.")


@app.command()
def sync(
    boards: Boards = BOARDS,
    remake: Annotated[
        list[datetime] | None, typer.Option(formats=["%Y-%m-%d"], help="A day to make again in any case.")
    ] = None,
) -> None:
    """Bring the boards into line with their themes, making again any that no longer keep the rules."""
    folder, corrections_folder = boards / "archive", boards / "corrections"
    archive, themes = load_archive(folder), shipped_themes(boards / "themes")
    by_title = {theme.title: theme for theme in themes}
    standing, plan = review.bring_into_line(
        archive, themes, corrections.keep_grids_before(corrections_folder)
    )
    for day in (moment.date() for moment in remake or ()):
        if day not in archive:
            raise Refusal(f"The archive has no board for {day}. Nothing was changed.")
        if day in standing:
            plan[day] = by_title[standing.pop(day).theme]

    # Each change is recorded before it is saved, so a run that is stopped hides none from running sites.
    changed = {day: board for day, board in standing.items() if board != archive[day]}
    for day, board in changed.items():
        corrections.record_relisting(day, archive[day], board, corrections_folder)
        save_board(day, board, folder)
    for day, board in with_progress(extending.make_days(plan, standing), len(plan), "Making boards"):
        corrections.record_replacement(day, archive[day], corrections_folder)
        save_board(day, board, folder)
    _relist_replaced_boards(by_title, corrections_folder)
    print(f"{len(changed)} boards relisted and {len(plan)} made again.", *sorted(plan))


@app.command()
def notes(written: Path, boards: Boards = BOARDS) -> None:
    """Give boards their notes, from a file with a line for each: 2026-03-14 | The note."""
    archive = load_archive(boards / "archive")
    lines = [line.partition("|") for line in written.read_text(encoding="utf-8-sig").splitlines() if line]
    by_day = {read_date(day, FIRST_DAY): read_note(note) for day, _, note in lines}
    if missing := by_day.keys() - archive.keys():
        raise Refusal(f"The archive has no board for {min(missing)}. Nothing was changed.")
    for day, note in by_day.items():
        corrections.record_note(day, archive[day], note, boards / "corrections")
        save_board(day, replace(archive[day], note=note), boards / "archive")


def _relist_replaced_boards(themes_by_title: Mapping[str, Theme], folder: Path) -> None:
    for day, board in corrections.replaced_boards(folder):
        # If its theme has been dropped, the board's own lists are all that is known to fit.
        theme = themes_by_title.get(board.theme, Theme(board.theme, board.words, board.also_fits))
        relisted = replace(theme.board(board.rows, board.words, lexicon.vocabulary()), note=board.note)
        corrections.record_relisting(day, board, relisted, folder)
        corrections.save_replaced_board(day, relisted, folder)


def _write_sheets(pairs: set[Pair], role: Role, parts: int, out: Path) -> None:
    if any(out.glob(f"{role}-*")):
        raise Refusal(f"{out} already holds sheets of {role}. Use a new folder for each round.")
    out.mkdir(parents=True, exist_ok=True)
    split = review.split_sheet(pairs, parts)
    for number, sheet in enumerate(split, start=1):
        (out / f"{role}-{number}.txt").write_bytes(review.write_sheet(sheet).encode())
    print(f"{len(pairs):,} {role} to read, on {len(split)} sheets.")


def _write_twists(boards: Path, out: Path) -> None:
    """A title alone does not tell a reviewer what its twist is."""
    themes = shipped_themes(boards / "themes")
    if lines := [f"{theme.title}: {theme.twist.explanation}\n" for theme in themes if theme.twist]:
        (out / "twists.txt").write_bytes("".join(lines).encode())


if __name__ == "__main__":
    try:
        app()
    except (Refusal, OSError) as problem:
        sys.exit(str(problem))
