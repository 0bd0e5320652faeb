"""Every desk route, tried by a maker. A new route fails here until it is put in one of the three lists."""

import itertools
import re
from dataclasses import replace

import pytest
from fastapi.routing import iter_route_contexts
from sqlalchemy import select

from crumble.engine.board import Difficulty
from crumble.formats.board_values import board_to_values
from crumble.generator import Theme
from crumble.making.orders import Order
from crumble.services.desk import board_orders
from crumble.storage.desk import jobs
from crumble.storage.whole_schema import metadata
from tests.helpers.desk import (
    BIRDS,
    DOORS,
    EDITOR,
    KITCHEN_FILE,
    PASSWORD,
    example_path,
    file_of,
    read,
    words_on,
)
from tests.helpers.makers import acting_as
from tests.helpers.playing import NOISES, TODAY, wait_for
from tests.helpers.shared_links import pupil, put_drafts, put_link

FOR_ADMINS = {
    "GET /calendar",
    "GET /calendar/{month}",
    "GET /calendar/{month}/download",
    "GET /days/{text}",
    "POST /days/{text}/byline",
    "GET /days/{text}/download",
    "GET /days/{text}/play",
    "POST /days/{text}/play",
    "POST /days/{text}/fill",
    "POST /days/{text}/swap",
    "POST /days/{text}/title",
    "POST /days/{text}/void",
    "POST /days/{text}/withdraw",
    "POST /drafts/publish",
    "GET /drafts/published",
    "GET /drafts/{draft_id}/schedule",
    "POST /drafts/{draft_id}/schedule",
    "GET /figures",
    "GET /figures.csv",
    "GET /log",
    "GET /people",
    "POST /people/add",
    "POST /people/cancel-invitation",
    "POST /people/end-sign-in",
    "POST /people/invite",
    "POST /people/remove",
    "POST /people/reset",
    "GET /readers",
    "GET /readers.csv",
    "GET /site",
    "POST /site",
}

# In the next two, each route has what to send with it. The key "json" holds a body that is not a form.
NAMING_NOTHING = {
    "GET ": {},
    "GET /account": {},
    "GET /appeals": {},
    "GET /drafts": {},
    "GET /links": {},
    "GET /make": {},
    "POST /make": {"theme": "Birds", "words": BIRDS, "difficulty": "fair"},
    "POST /make/suggestions": {"json": {"theme": "Birds", "words": BIRDS}},
    "GET /search": {"q": "secret"},
    "GET /sets/new": {},
    "POST /sets/new": {"words": BIRDS},
    "POST /sets": {"words": " ".join(NOISES.words)},
    "POST /sets/from-upload": {"name": "birds.txt", "text": BIRDS, "link": "0"},
    "GET /upload": {},
    "POST /upload": {},
    "POST /upload/paste": {"theme": "Din", "grid": "\n".join(NOISES.rows), "words": " ".join(NOISES.words)},
    "POST /people/password": {"old_password": PASSWORD, "new_password": "plum and ginger"},
    "POST /sign-out": {},
}
NAMING_A_THING = {
    "POST /appeals/keep": {"code": "{code}", "word": "BOWL"},
    "POST /appeals/uphold": {"code": "{code}", "word": "BOWL"},
    "POST /drafts/delete": {"draft": "{draft_id}"},
    "POST /drafts/share": {"draft": "{draft_id}"},
    "GET /drafts/{draft_id}": {},
    "POST /drafts/{draft_id}/byline": {"byline": "Me"},
    "POST /drafts/{draft_id}/confirm": {},
    "POST /drafts/{draft_id}/delete": {},
    "GET /drafts/{draft_id}/download": {},
    "POST /drafts/{draft_id}/mark": {"json": {"word": "BOWL", "fits": True}},
    "GET /drafts/{draft_id}/play": {},
    "POST /drafts/{draft_id}/play": {"json": {"history": [], "path": None}},
    "POST /drafts/{draft_id}/title": {"title": "Mine now"},
    "POST /links": {"draft": "{draft_id}"},
    "GET /links/new": {"draft": "{draft_id}"},
    "GET /links/{link_id}": {},
    "POST /links/{link_id}/close": {},
    "POST /links/{link_id}/copy": {},
    "POST /links/{link_id}/delete": {},
    "POST /links/{link_id}/names/{name_id}/remove": {},
    "GET /links/{link_id}/names/{name_id}": {},
    "POST /links/{link_id}/names/{name_id}": {"name": "Ann"},
    "GET /links/{link_id}/choices": {},
    "POST /links/{link_id}/choices": {"title": "Another"},
    "POST /links/{link_id}/new-code": {"old_code": "{code}"},
    "POST /links/{link_id}/open": {},
    "GET /links/{link_id}/poster": {},
    "GET /links/{link_id}/results": {},
    "GET /links/{link_id}/results.csv": {},
    "GET /make": {"again": "{batch}"},
    "GET /making/{batch}": {},
    "POST /making/{batch}/cancel": {},
    "POST /making/{batch}/choose/{index}": {},
    "GET /sets/new": {"again": "{batch}"},
    "GET /sets/{batch}": {},
}
MISSING = {
    "draft_id": 9999,
    "link_id": 9999,
    "name_id": 9999,
    "code": "Z" * 12,
    "batch": "f" * 16,
    "index": 0,
}


@pytest.fixture(autouse=True)
def jobs_stay_waiting(monkeypatch):
    async def start_none(site):
        pass

    monkeypatch.setattr(board_orders, "start_waiting_jobs", start_none)


@pytest.fixture
def new_things(site, new_client):
    """Makes one of each thing that an address or a form can name, with the word SECRET in all their text."""

    numbers = itertools.count()

    def make(who):
        # Each has a theme of its own, so that a ruling on one leaves BOWL a decoy on the next.
        board = replace(NOISES, theme=f"SECRET theme {next(numbers)}")
        link = put_link(site, board, who=who, asks_names=True)
        player = pupil(new_client(), link, "SECRET name")
        player.trace("BOWL")
        player.send("appeals", word="BOWL").raise_for_status()
        [draft_id] = put_drafts(site, replace(board, theme=f"SECRET {link.id}"), who=who)
        batch = f"{link.id:016x}"

        def add_job(db):
            order = Order(Theme(board.theme, board.words), Difficulty.GENTLE).to_json()
            jobs.add(db, batch, [jobs.NewJob(order, None, 4, None)], site.clock(), who.owner)
            made = {"state": "done", "boards": [board_to_values(board)]}
            db.execute(jobs.jobs.update().filter_by(batch=batch).values(made))

        wait_for(site.database.write(add_job))
        name_id = player.client.get(f"/api/shared/{link.code}").json()["name_id"]
        ids = {"draft_id": draft_id, "link_id": link.id, "name_id": name_id}
        return MISSING | ids | {"code": link.code, "batch": batch}

    return make


def send(person, route, fields, things):
    method, pattern = route.split(" ")
    path = pattern.format(**things)
    if "json" in fields:
        return person.send(path, **fields["json"])
    filled = {name: value.format(**things) for name, value in fields.items()}
    return person.get(path, **filled) if method == "GET" else person.post(path, **filled)


def everything_stored(site):
    return read(site, lambda db: [db.execute(select(table)).all() for table in metadata.tables.values()])


def test_every_desk_route_is_in_a_list(app):
    routes = {
        f"{method} {route.path.removeprefix('/admin')}"
        for route in iter_route_contexts(app.routes)
        if route.path.startswith("/admin") and route.path not in DOORS
        for method in route.methods
    }

    assert routes == {*FOR_ADMINS, *NAMING_NOTHING, *NAMING_A_THING}


def test_a_maker_is_turned_away_from_what_is_for_admins(site, maker, new_things):
    new_things(acting_as("Maker"))
    before = everything_stored(site)

    for method, pattern in map(str.split, FOR_ADMINS):
        path = example_path(f"/admin{pattern}")
        reply = maker.client.request(method, path, data={"csrf": maker.csrf})
        assert reply.status_code == 403 and "for admins" in reply.text, path
    assert everything_stored(site) == before


def test_a_maker_cannot_reach_the_calendar_through_a_route_that_they_share(site, maker):
    before = everything_stored(site)

    replies = [
        maker.upload({"board.json": file_of(TODAY, theme="Mine")}, "publish"),
        maker.post("/appeals/uphold", day=str(TODAY), word="BOWL"),
        maker.post("/appeals/keep", day=str(TODAY), word="BOWL"),
        maker.post("/appeals/uphold", code=str(TODAY), word="BOWL"),
    ]

    assert [reply.status_code for reply in replies] == [403, 403, 403, 422]
    assert everything_stored(site) == before


@pytest.mark.parametrize("owner", [acting_as("Other"), EDITOR])
def test_to_a_maker_the_things_of_others_do_not_exist(site, maker, other_maker, new_things, owner):
    things = new_things(owner)
    before = everything_stored(site)

    for route, fields in NAMING_A_THING.items():
        theirs, missing = (send(maker, route, fields, each) for each in (things, MISSING))
        assert theirs.status_code in (404, 422), route
        assert (theirs.status_code, words_on(theirs)) == (missing.status_code, words_on(missing)), route
    assert everything_stored(site) == before


def test_the_same_requests_work_on_a_makers_own_things(maker, new_things):
    things = new_things(acting_as("Maker"))

    for route, fields in sorted(NAMING_A_THING.items()):
        reply = send(maker, route, fields, things)
        assert reply.status_code == 200, (route, words_on(reply))
        if route.startswith("POST"):
            things = new_things(acting_as("Maker"))


def test_a_makers_own_name_id_is_no_way_to_a_name_on_another_link(site, maker, other_maker, new_things):
    mine, theirs = new_things(acting_as("Maker")), new_things(acting_as("Other"))
    before = everything_stored(site)

    reply = maker.post(f"/links/{mine['link_id']}/names/{theirs['name_id']}/remove")

    assert "agreed" not in reply.text and everything_stored(site) == before


def test_the_rest_show_a_maker_nothing_of_anyone_else_and_lead_nowhere_closed(
    maker, other_maker, editor, player, new_things
):
    new_things(acting_as("Other"))
    new_things(EDITOR)
    player.trace("BOWL")
    player.send("appeals", word="BOWL")
    closed = {example_path(route.split()[1]) for route in FOR_ADMINS}

    pages = {
        "a dry run": maker.upload({"kitchen.json": KITCHEN_FILE, "today.json": file_of(TODAY, theme="Din")})
    }
    pages |= {route: send(maker, route, fields, {}) for route, fields in NAMING_NOTHING.items()}

    for route, page in pages.items():
        assert page.status_code == (422 if route == "POST /upload" else 200), route
        assert not re.search(rf"SECRET|Editor|\bOther\b(?! words)|{re.escape(NOISES.theme)}", page.text), (
            route
        )
        assert not closed.intersection(re.findall(r'(?:href|action)="/admin([^"?]*)', page.text)), route
