"""The files that the desk hands out."""

import io
import zipfile
from collections.abc import Iterable, Sequence

from starlette.responses import Response

from crumble.engine.scoring import POSSIBLE_SCORES
from crumble.formats.board_file import write_board
from crumble.formats.cells import to_csv
from crumble.formats.guarded_cells import as_text
from crumble.rounding import round_half_up
from crumble.services.desk.figures import DayFigures
from crumble.storage.stored_boards import Published
from crumble.web.branding import attachment

_SCORES = POSSIBLE_SCORES[::-1]
_HEADINGS = (
    *("date", "number", "theme", "difficulty", "voided", "players", "finishers", "average score"),
    *(f"scored {score}" for score in _SCORES),
    *("hints", "decoys charged", "decoys", "refunded words"),
)


def download(name: str, body: str | bytes, media_type: str = "application/json") -> Response:
    return Response(body, headers=attachment(name), media_type=media_type)


def csv_file(name: str, rows: Iterable[Sequence[object]]) -> Response:
    # The byte-order mark is how Excel knows that it is UTF-8.
    return download(name, to_csv(rows).encode("utf-8-sig"), "text/csv")


def board_file(published: Published) -> str:
    return write_board(published.board, published.day, reviewed=published.reviewed)


def board_files(name: str, boards: Iterable[Published]) -> Response:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for published in boards:
            archive.writestr(f"{published.day}.json", board_file(published))
    return download(name, packed.getvalue(), "application/zip")


def figures_csv(name: str, days: Iterable[DayFigures]) -> Response:
    return csv_file(name, [_HEADINGS, *map(_row, days)])


def _row(day: DayFigures) -> list[object]:
    published, figures, average = day.published, day.figures, day.average_score
    return [
        published.day,
        day.number,
        as_text(published.board.theme),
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
