"""A shared link's results as a spreadsheet, with a row for each player."""

from datetime import datetime, tzinfo

from starlette.responses import Response

from crumble.formats.guarded_cells import as_text
from crumble.formats.owner_choices import OwnerChoices
from crumble.sharing.services.class_results import LinkResults, PlayerResult
from crumble.web.branding import file_name
from crumble.web.routes.desk.downloads import csv_file


def results_csv(results: LinkResults, zone: tzinfo, choices: OwnerChoices) -> Response:
    each_board = [f"board {board.place}" for board in results.boards] if len(results.boards) > 1 else []
    headings = [
        *("name", "state", "begun", "finished", "score", *each_board),
        *("hints", "words that needed hints", "rest shown", "decoys", "decoys traced"),
        *("player number", "time zone"),
    ]
    rows = (_row(player, zone) for player in results.players)
    return csv_file(file_name(choices, f"results-{results.link.id}.csv"), [headings, *rows])


def _row(player: PlayerResult, zone: tzinfo) -> list[object]:
    def clock(moment: datetime | None) -> str:
        return f"{moment.astimezone(zone):%Y-%m-%d %H:%M}" if moment else ""

    ends = [each.finished_at for each in player.begun if each.finished_at]
    each_board = [each and each.score for each in player.boards] if len(player.boards) > 1 else []
    return [
        as_text(player.label),
        player.state.lower(),
        clock(min((each.begun_at for each in player.begun), default=None)),
        clock(max(ends) if player.finished else None),
        sum(player.scores) if player.scores else "",
        *each_board,
        len(player.hinted),
        _words(player.hinted),
        "yes" if any(each.shown for each in player.begun) else "no",
        len(player.decoys),
        _words(player.decoys),
        player.entrant.number,
        zone,
    ]


def _words(words: list[str]) -> str:
    """A cell of words, guarded even if there is one: it may be TRUE."""
    return as_text(", ".join(dict.fromkeys(words)))
