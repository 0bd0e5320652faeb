"""Players' moves while the desk makes boards as fast as it may, as a ratio to their moves while it is idle.

python -m benchmarks.busy_desk
"""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

import httpx

from benchmarks.loading import Load, machine, scratch_database, serving
from benchmarks.serving import daily_games, load_moves, report_pairs
from crumble.services.site import Site, open_site
from crumble.settings import Settings
from crumble.storage.desk import jobs
from tests.helpers.desk import BIRDS, Editor, put_admin, read
from tests.helpers.servers import wait_until

ROUNDS = 15
SECONDS = 2
SHEET = "theme,words,difficulty\n" + "".join(f"Birds {row},{BIRDS},gentle\n" for row in range(100))


@contextmanager
def making_boards(editor: Editor, site: Site) -> Iterator[None]:
    page = editor.upload({"themes.csv": SHEET.encode()}, "drafts").raise_for_status()
    batch = page.url.path.rpartition("/")[2]
    wait_until(lambda: any(job.boards for job in read(site, lambda db: jobs.of_batch(db, batch))), "a board")
    yield
    if not read(site, jobs.unfinished_batches):
        sys.exit("The boards were all made before the load ended, so the round proves nothing.")
    editor.post(f"/making/{batch}/cancel").raise_for_status()


def main() -> None:
    print(machine())
    games = daily_games()
    idle: list[Load] = []
    busy: list[Load] = []
    with (
        scratch_database() as url,
        serving(url) as server,
        closing(open_site(Settings(database_url=url))) as site,
        httpx.Client(base_url=server.address, follow_redirects=True, timeout=30) as client,
    ):
        put_admin(site)
        editor = Editor(client)
        for _ in range(ROUNDS):
            idle.append(load_moves(server, url, games, SECONDS))
            with making_boards(editor, site):
                busy.append(load_moves(server, url, games, SECONDS))
            wait_until(lambda: not server.children, "the search to stop")
    sys.exit(report_pairs(idle, busy, "Making boards") > 0)


if __name__ == "__main__":
    main()
