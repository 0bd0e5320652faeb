"""The files that the desk hands out."""

import io
import re
import zipfile
from collections.abc import Iterable

from starlette.responses import Response

from crumble.engine.scoring import POSSIBLE_SCORES
from crumble.formats.board_file import write_board
from crumble.formats.cells import to_csv
from crumble.rounding import round_half_up
from crumble.services.desk.figures import DayFigures
from crumble.storage.boards import Published
from crumble.storage.owner_choices import DEFAULTS, OwnerChoices
from crumble.web.branding import attachment, file_name

_SCORES = POSSIBLE_SCORES[::-1]
_HEADINGS = (
    *("date", "number", "theme", "difficulty", "voided", "players", "finishers", "average score"),
    *(f"scored {score}" for score in _SCORES),
    *("hints", "decoys charged", "decoys", "refunded words"),
)


def download(name: str, body: str | bytes, media_type: str = "application/json") -> Response:
    return Response(body, headers=attachment(name), media_type=media_type)


def board_file(published: Published) -> str:
    return write_board(published.board, published.day, reviewed=published.reviewed)


def board_files(name: str, boards: Iterable[Published]) -> Response:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for published in boards:
            archive.writestr(f"{published.day}.json", board_file(published))
    return download(name, packed.getvalue(), "application/zip")


def figures_csv(days: Iterable[DayFigures], choices: OwnerChoices = DEFAULTS) -> Response:
    # The byte-order mark is how Excel knows that it is UTF-8.
    table = to_csv([_HEADINGS, *map(_row, days)]).encode("utf-8-sig")
    return download(file_name(choices, "figures.csv"), table, "text/csv")


def _row(day: DayFigures) -> list[object]:
    published, figures, average = day.published, day.figures, day.average_score
    return [
        published.day,
        published.number,
        _as_text(published.board.theme),
        published.difficulty,
        "yes" if published.voided else "no",
        figures.players,
        figures.finishers,
        "" if average is None else round_half_up(average, 1),
        *(figures.scores[score] for score in _SCORES),
        figures.hints,
        day.charged.total(),
        ", ".join(f"{word} ({count})" for word, count in day.charged.most_common()),
        ", ".join(f"{word} ({figures.decoys[word]})" for word in day.forgiven),
    ]


def _as_text(title: str) -> str:
    """An apostrophe stops a spreadsheet from taking a title for a formula, a number, a date or TRUE."""
    # Where the separator is a semicolon, a title is split at its own, and each part is a cell.
    title = re.sub(r";(?=[\s\"]*[=+\-@])", ";'", title)
    return title if re.fullmatch(r"(?!(true|false)$)[^\W\d_]\D*", title, re.IGNORECASE) else f"'{title}"
