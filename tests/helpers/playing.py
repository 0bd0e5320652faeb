"""What many tests share: a known board, a clock that they set, and a player."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from crumble.engine.board import Board
from crumble.formats.board_file import BoardFile
from crumble.services.publishing import Taken, publish

CASES = Path(__file__).parents[1] / "cases"
TODAY = date(2026, 3, 14)

NOISES = Board(
    "What was that noise?",
    ("CPSLBG", "LLAWOK", "CRSHRC", "SAGONO", "HANKRM", "ELBMUO"),
    ("RUMBLE", "SPLASH", "CLANG", "CRASH", "GROWL", "KNOCK", "BOOM"),
    also_fits=frozenset({"CROW", "HORN"}),
    decoys=frozenset({"BLANK", "BOWL", "CLAN", "GROW", "MONK"}),
)


class SetClock:
    def __init__(self):
        self.now = datetime(TODAY.year, TODAY.month, TODAY.day, 9, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **span):
        self.now += timedelta(**span)


def wait_for(coroutine):
    """Run a service. It gets a thread of its own because Playwright keeps an event loop in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def put_board(site, board=NOISES, day=TODAY, reviewed=True):
    """Publish a board over whatever the day had."""
    files = [("board", BoardFile(board, day, reviewed))]
    return wait_for(publish(site, files, Taken.REPLACE))[0].published


def paths_for(rows, word):
    """Every path that spells a word on rows as a player sees them."""
    letters = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    paths = [[cell] for cell, letter in letters.items() if letter == word[0]]
    for letter in word[1:]:
        paths = [
            [*path, cell]
            for path in paths
            for cell in letters
            if letters[cell] == letter
            and cell not in path
            and abs(cell[0] - path[-1][0]) + abs(cell[1] - path[-1][1]) == 1
        ]
    return paths


def solution(board=NOISES):
    """Each (word, path) that a player traces to clear a board. The last word crumbles by itself."""
    steps, position = [], board.solver.start
    for word, route, _ in board.solver.longest_run()[:-1]:
        steps.append((word, board.layout(position).path(route)))
        position = position.after(word, route)
    return steps


class Player:
    """Plays one day through the API, with any client that keeps cookies."""

    def __init__(self, client, day=TODAY, board=NOISES):
        self.client, self.url, self.board = client, f"/api/games/{day}", board

    @property
    def game(self):
        return self.client.get(self.url).raise_for_status().json()

    def send(self, kind, **body):
        return self.client.post(f"{self.url}/{kind}", json=body)

    def trace(self, word):
        game = self.game
        path = paths_for(game["rows"], word)[0]
        return self.send("trace", turn=game["turn"], path=path).raise_for_status().json()

    def hint(self):
        return self.send("hint", turn=self.game["turn"]).raise_for_status().json()

    def finish(self):
        """Take the words that are left, provided any taken so far followed `solution`."""
        game = self.game
        found = sum(slot["state"] == "found" for slot in game["slots"])
        for _, path in solution(self.board)[found:]:
            game = self.send("trace", turn=game["turn"], path=path).raise_for_status().json()["game"]
        assert game["finished"]
        return game
