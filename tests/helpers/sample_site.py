"""Keep a small site of the current schema, with every table populated, for later migrations to open.

python -m tests.helpers.sample_site

Run it after adding a migration. Never edit or remove the files of a schema that has been released.
"""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi.testclient import TestClient
from sqlalchemy import insert

from crumble.audience import counting
from crumble.settings import Settings
from crumble.storage import blank_days, boards, migrations, owner_pictures
from crumble.storage.desk import admins, jobs
from crumble.storage.schema.refunds import unfinished_refunds
from crumble.storage.stored_boards import Standing
from crumble.web.app import create_app
from crumble.web.cookies import PLAYER_COOKIE
from tests.helpers.choices import choose, picture_file
from tests.helpers.class_boards import spanish
from tests.helpers.desk import BIRDS, KITCHEN_FILE, Editor, board_on, put_admin, read
from tests.helpers.makers import acting_as, signed_in_maker
from tests.helpers.playing import NOISES, TODAY, Player, SetClock, put_board, wait_for
from tests.helpers.servers import wait_until
from tests.helpers.shared_links import ECHOES, pupil, put_link, start_afresh

FOLDER = Path(__file__).parents[1] / "released" / "databases"
YESTERDAY = TODAY - timedelta(days=1)
GAME = ("turn", "rows", "decoys", "hints", "score", "finished")
STATS = ("played", "finished", "average", "current_streak", "scores")
TABLE = ("turn", "rows", "rack", "winners")


def play(app, clock):
    """Returns each player's client."""
    mirrored = replace(NOISES.mirrored(), theme="Écoutez!")
    put_board(app.state.site, mirrored, YESTERDAY)
    put_board(app.state.site)
    regular, laptop, refunded, stuck = clients = [TestClient(app) for _ in range(4)]

    clock.advance(days=-1)
    Player(regular, YESTERDAY, mirrored).trace("BOWL")
    Player(regular, YESTERDAY, mirrored).finish()
    clock.advance(days=1)
    Player(regular).finish()
    Player(laptop).hint()
    code = regular.post("/api/progress/link-code").json()["code"]
    laptop.post("/api/progress/link", json={"code": code}).raise_for_status()
    regular.post("/api/progress/recovery-code")

    for word in ("BOWL", "CRASH"):
        Player(refunded).trace(word)
    for _ in range(2):
        Player(refunded).hint()
    Player(refunded).finish()
    refunded.post(f"/api/games/{TODAY}/appeals", json={"word": "BOWL"}).raise_for_status()

    Player(stuck).hint()
    Player(stuck).trace("SPLASH")
    stuck.post("/api/progress/link", json={"code": "XMT SRN QGS"})
    play_loose_ends(stuck)
    put_link(app.state.site, spanish(), small_letters=True)
    link = put_link(app.state.site, NOISES, ECHOES, title="Week 12", asks_names=True)
    pupil(stuck, link, "Zoë").finish()
    start_afresh(stuck, link)
    pupil(stuck, link, "Sam").hint()
    return clients


def play_loose_ends(client, rounds=3):
    table = client.post(
        "/api/loose-ends/tables", json={"seats": [{"kind": "here"}, {"kind": "computer"}]}
    ).json()
    url = f"/api/loose-ends/tables/{table['id']}"
    for turn in range(0, 2 * rounds, 2):
        move = client.get(f"{url}/suggestion", params={"turn": turn}).json()["move"]
        client.post(f"{url}/place", json={"turn": turn, **move}).raise_for_status()
        client.post(f"{url}/computer-move", json={"turn": turn + 1}).raise_for_status()


def edit(app, refunded):
    site = app.state.site
    put_admin(site)
    now = site.clock()  # a real site has an admin or a set-up link, but this one needs a row in every table
    wait_for(site.database.write(lambda db: admins.add_setup_link(db, "unusable", now, now)))
    editor = Editor(TestClient(app))
    editor.draft(KITCHEN_FILE)
    editor.upload({"themes.csv": f"theme,words,difficulty\nBirds,{BIRDS},fair".encode()}, "drafts")
    wait_until(lambda: all(job.is_over for job in read(site, jobs.find)), "a board")
    editor.uphold("BOWL").raise_for_status()
    refunded.post("/api/refunds/seen", json=refunded.get("/api/refunds").json()).raise_for_status()
    editor.change_day(YESTERDAY, "void", voided="yes", reason="A misprint").raise_for_status()
    wait_for(counting.count_and_store(site))
    add_what_a_small_site_may_lack(site, editor)
    choose(site, home_link="https://example.org/")
    # As if a logo had been removed. One in use would bring a whole set of pictures into the file.
    removed = {owner_pictures.EARLIER_LOGO: picture_file(size=(2, 2))}
    wait_for(site.database.write(lambda db: owner_pictures.replace_all(db, removed)))
    # As if a kill had cut the refund short.
    cut_short = {"board_id": board_on(site, TODAY).id, "last_game_done": 0}
    wait_for(site.database.write(lambda db: db.execute(insert(unfinished_refunds), cut_short)))


def add_what_a_small_site_may_lack(site, editor):
    """Rows that come only with makers, or with changes to the calendar that would disturb the games above."""
    editor.post("/people/invite", invitee="Year 5").raise_for_status()
    maker = signed_in_maker(site, TestClient(editor.client.app))
    link, pupil_client = put_link(site, who=acting_as()), TestClient(editor.client.app)
    Player(pupil_client, link.code).trace("BLANK")
    pupil_client.post(f"/api/games/{link.code}/appeals", json={"word": "BLANK"}).raise_for_status()
    maker.post("/appeals/uphold", code=link.code, word="BLANK").raise_for_status()

    earlier = YESTERDAY - timedelta(days=7)
    hidden = replace(board_on(site, TODAY), id="0" * 16, day=earlier, standing=Standing.HIDDEN)
    wait_for(site.database.write(lambda db: boards.add(db, hidden)))
    wait_for(site.database.write(lambda db: blank_days.remember(db, {earlier: True})))


def what_they_see(client):
    asked = {f"/api/games/{YESTERDAY}": GAME, f"/api/games/{TODAY}": GAME, "/api/stats": STATS}
    asked |= {f"/api/games/{each['code']}": GAME for each in client.get("/api/shared").json()["links"]}
    asked |= {
        f"/api/loose-ends/tables/{each['id']}": TABLE for each in client.get("/api/loose-ends/tables").json()
    }
    return {url: {name: client.get(url).json()[name] for name in names} for url, names in asked.items()}


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        # The shipped boards are most of the file, and any start loads them again.
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("DELETE FROM boards WHERE source = 'shipped'")
        db.execute("DELETE FROM shipped_days WHERE day NOT IN (SELECT day FROM boards WHERE day NOTNULL)")
        return "\n".join(db.iterdump()) + "\n"


def main():
    with TemporaryDirectory() as folder:
        path, clock = Path(folder) / "site.sqlite3", SetClock()
        app = create_app(Settings(database_url=f"sqlite:///{path}", timezone="UTC"), clock)
        with closing(app.state.site) as site:
            clients = play(app, clock)
            edit(app, refunded=clients[2])
            TestClient(app, base_url="https://testserver").get("/healthz")
            seen = {client.cookies[PLAYER_COOKIE]: what_they_see(client) for client in clients}
            kept = FOLDER / f"schema-{read(site, migrations.revision_of)}.sql"
        kept.write_text(dump(path), encoding="utf-8")
    kept.with_suffix(".json").write_text(json.dumps(seen, indent=1) + "\n")
    print(f"Wrote {kept} and what its players must see.")


if __name__ == "__main__":
    main()
