"""A few players who move as fast as they can, and remember what the server acknowledged."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from threading import Event

import httpx

from crumble.days.numbering import FIRST_DAY
from crumble.services.site import open_site
from crumble.services.tokens import digest, new_token
from crumble.settings import Settings
from crumble.storage import games
from crumble.web.cookies import PLAYER_COOKIE
from tests.helpers.playing import wait_for
from tests.helpers.servers import wait_until

PLAYERS_AT_ONCE = 8
HINTS_EACH = 4  # every word has that many letters to number


class Crowd:
    def __init__(self):
        self.acknowledged = {}
        """The turn that each player's cookie was last told it had reached."""

    @contextmanager
    def playing(self, address, players=16):
        """The block begins once so many more players have moved, with further moves on their way."""
        leave, wanted = Event(), len(self.acknowledged) + players
        with ThreadPoolExecutor(PLAYERS_AT_ONCE) as pool:
            threads = [pool.submit(self._play, address, leave) for _ in range(PLAYERS_AT_ONCE)]
            try:
                wait_until(
                    lambda: len(self.acknowledged) >= wanted or any(t.done() for t in threads), "moves"
                )
                yield
            finally:
                leave.set()
        for thread in threads:
            thread.result()
        assert len(self.acknowledged) >= wanted

    def _play(self, address, leave):
        with httpx.Client(base_url=address, timeout=30) as client:
            while not leave.is_set():
                token = new_token()
                client.cookies = {PLAYER_COOKIE: token}
                for turn in range(HINTS_EACH):
                    try:
                        reply = client.post(f"/api/games/{FIRST_DAY}/hint", json={"turn": turn})
                    except httpx.TransportError:
                        return
                    self.acknowledged[token] = reply.raise_for_status().json()["game"]["turn"]


def lost_moves(database_url, acknowledged):
    """How many acknowledged moves a database lacks."""

    def count(connection):
        return sum(
            max(0, turn - len(games.progress(connection, FIRST_DAY, digest(token)).moves))
            for token, turn in acknowledged.items()
        )

    with closing(open_site(Settings(database_url=database_url))) as site:
        return wait_for(site.database.read(count))
