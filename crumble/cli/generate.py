"""`crumble generate` and `crumble extend-archive`."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crumble.cli.progress_bar import with_progress
from crumble.days.numbering import FIRST_DAY
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.dates import read_date
from crumble.formats.sheets import Layout
from crumble.plain_text import plain_letters
from crumble.plurals import counted
from crumble.resources import SHIPPED_BOARDS, SHIPPED_THEMES

if TYPE_CHECKING:
    from crumble.making.set_plans import Plan

commands = typer.Typer()

MAX_COUNT = 10_000
READ_THE_DECOYS = (
    'Read the "decoys" before you publish: words near the theme are free, but one may have been missed. '
    'Move any that a player could argue for to "also_fits".'
)
WAITS_FOR_REVIEW = (
    'A board whose theme could not be judged waits for review: delete its "needs_review" line once you have '
    "read its decoys. Imported with that line, it charges nothing."
)


@commands.command()
def generate(
    theme_file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="A theme in JSON, a list of words, or a spreadsheet (CSV or .xlsx)."
        ),
    ],
    difficulty: Annotated[
        Difficulty | None,
        typer.Option(
            case_sensitive=False, help="Sets the number of decoys. A row's own difficulty or date wins."
        ),
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option(min=0, help="The same seed gives the same board. Chosen at random if left out."),
    ] = None,
    count: Annotated[int, typer.Option(min=1, max=MAX_COUNT, help="How many, from seeds counting up.")] = 1,
    out: Annotated[Path | None, typer.Option(help="A folder to write a file for each board in.")] = None,
    skip_faulty: Annotated[
        bool, typer.Option("--skip-faulty", help="List the themes that have faults, and make the others.")
    ] = False,
    suggest: Annotated[
        bool, typer.Option("--suggest", help="Offer words that would complete each list that is too short.")
    ] = False,
    layout: Annotated[
        Layout | None,
        typer.Option(case_sensitive=False, help="How a file with no headings holds its themes."),
    ] = None,
    columns: Annotated[
        str | None,
        typer.Option(metavar="skip,theme,words", help="What each column holds, whatever its heading."),
    ] = None,
    day_first: Annotated[bool, typer.Option("--day-first", help="Read 3/4/2027 as 3 April.")] = False,
    month_first: Annotated[bool, typer.Option("--month-first", help="Read 3/4/2027 as 4 March.")] = False,
    whole_list: Annotated[
        bool, typer.Option("--whole-list", help="Make the boards that hold every entry, to share by link.")
    ] = False,
) -> None:
    """Make boards from a theme: one on standard output, or a file each in a folder."""
    from crumble.cli.theme_input import corrections_from_flags, read_themes, read_whole_list
    from crumble.formats.board_file import write_board
    from crumble.lexicon.meanings.judgement import Judgement
    from crumble.making.parallel_search import make_boards

    said = corrections_from_flags(layout, columns, day_first, month_first)
    if whole_list:
        if count > 1 or difficulty:
            raise Refusal(
                "A list has one set of boards, with no decoys, so leave out --count and --difficulty."
            )
        _write_set(read_whole_list(theme_file, said), _seed(seed), out)
        return
    themes = read_themes(theme_file, difficulty, said, skip_faulty=skip_faulty, suggest=suggest)
    if count * len(themes) > 1 and out is None:
        raise Refusal("More than one board needs a folder to go in: add --out DIR.")
    if count * len(themes) > MAX_COUNT:
        raise Refusal(f"That is {count * len(themes):,} boards; the limit is {MAX_COUNT:,} at a time.")

    unjudged = {each.order.theme for each in themes if Judgement(each.order.theme).obstacle}
    # Every board has a seed of its own, so two rows with one title get different boards and files.
    orders = list(enumerate((each for each in themes for _ in range(count)), start=_seed(seed)))
    made = make_boards([(each.order, its_seed) for its_seed, each in orders])
    if out is None:
        [board] = made
        if isinstance(board, Refusal):
            raise board
        typer.echo(write_board(board, themes[0].day, needs_review=bool(unjudged)).encode(), nl=False)
    else:
        failures = []
        with _writing_in(out):
            for (its_seed, each), board in zip(
                orders, with_progress(made, len(orders), "Making boards"), strict=True
            ):
                if isinstance(board, Refusal):
                    failures.append(f"{each.place}{board}")
                    continue
                name = f"{_file_stem(board.theme)}-{board.difficulty}-{its_seed}.json"
                _write_new(
                    out / name, write_board(board, each.day, needs_review=each.order.theme in unjudged)
                )
        typer.echo(f"Wrote {counted(len(orders) - len(failures), 'board')} in {out}.", err=True)
        if failures:
            raise Refusal(*dict.fromkeys(failures))
    typer.echo(f"{READ_THE_DECOYS}\n{WAITS_FOR_REVIEW}" if unjudged else READ_THE_DECOYS, err=True)


@commands.command()
def extend_archive(
    until: Annotated[str, typer.Option(metavar="DATE", help="The last day to fill, like 2028-12-31.")],
    archive: Annotated[
        Path, typer.Option(help="The folder of boards.", show_default="the shipped one")
    ] = SHIPPED_BOARDS,
    themes: Annotated[
        Path, typer.Option(help="The folder of themes.", show_default="the shipped one")
    ] = SHIPPED_THEMES,
) -> None:
    """Make a board for each day up to a date that has none. Existing days are left alone."""
    from crumble.archive import extending
    from crumble.archive.shipped import load_archive, save_board
    from crumble.making.shipped_themes import shipped_themes

    last_day, existing = read_date(until, FIRST_DAY), load_archive(archive)
    plan = extending.plan_missing_days(existing, shipped_themes(themes), last_day)
    if not plan:
        typer.echo(f"Every day up to {last_day} has a board already.", err=True)
        return
    with _writing_in(archive):
        for day, board in with_progress(extending.make_days(plan, existing), len(plan), "Making boards"):
            save_board(day, board, archive)
    typer.echo(f"Wrote {counted(len(plan), 'board')} in {archive}.\n{READ_THE_DECOYS}", err=True)


def _seed(given: int | None) -> int:
    if given is None:
        given = secrets.randbelow(1_000_000)
        typer.echo(f"Using --seed {given}.", err=True)
    return given


def _write_set(plan: "Plan", seed: int, out: Path | None) -> None:
    """Make a set's boards and write them, under names that sort in playing order."""
    from crumble.formats.board_file import write_board
    from crumble.making.board_search import find_set

    boards = find_set(plan.order(decoys=False, seeds=(seed,)))
    if out is None:
        if len(boards) > 1:
            raise Refusal(f"The list needs {len(boards)} boards, and so a folder: add --out DIR.")
        typer.echo(write_board(boards[0]).encode(), nl=False)
        return
    with _writing_in(out):
        for number, board in enumerate(boards, 1):
            name = f"{_file_stem(board.theme)}-{number:03}.json"
            _write_new(out / name, write_board(board))
            typer.echo(f"{name}: {', '.join(board.written_words)}", err=True)
    typer.echo(
        f"Wrote {counted(len(plan.answers), 'word')} on {counted(len(boards), 'board')} in {out}.", err=True
    )


def _file_stem(title: str) -> str:
    """A title in plain letters, which every file system can name."""
    folded = " ".join(map(plain_letters, title.split())).lower()
    return "-".join(re.findall("[a-z0-9]+", folded))[:50] or "board"


def _write_new(path: Path, text: str) -> None:
    """Write a file, but never over one that differs, which may hold someone's reading of its decoys."""
    if path.exists() and path.read_bytes() != text.encode():
        raise Refusal(f"{path} already holds something else. Move it, or use another --out.")
    path.write_bytes(text.encode())


@contextmanager
def _writing_in(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise Refusal(f"Boards cannot be written in {folder}: {error.strerror}.") from None
