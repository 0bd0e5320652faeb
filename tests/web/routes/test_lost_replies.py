"""Every write that a player can make, with its reply lost and the request sent again."""

from functools import partial

import pytest
from fastapi.routing import iter_route_contexts

from crumble.services.desk.appeals import keep_decoy, uphold
from tests.helpers.desk import EDITOR
from tests.helpers.histories import enter_code, export, get_code, link, play
from tests.helpers.loose_ends_tables import (
    CENTRE,
    COMPUTER,
    FRIEND,
    HERE,
    TABLES,
    ask_for_table,
    deal_as_in_the_example,
    listed,
    set_table,
)
from tests.helpers.playing import TODAY, Player, paths_for, wait_for
from tests.helpers.shared_links import put_link

GAME, TABLE = "/api/games/{date}", TABLES + "/{table_id}"


class Writes:
    """Each method sets a scene, and returns the body of a write."""

    def __init__(self, site, client, other):
        self.site, self.client, self.other, self.player = site, client, other, Player(client)
        self.table_id = self.code = None

    def trace(self):
        return {"turn": 0, "path": paths_for(self.player.game["rows"], "BOWL")[0]}

    def first_turn(self):
        return {"turn": 0}

    def appeal(self):
        self.player.trace("BOWL")
        return {"word": "BOWL"}

    def see_refund(self):
        self.player.trace("BOWL")
        wait_for(uphold(self.site, EDITOR, TODAY, "BOWL"))
        return {"refunds": [{"date": str(TODAY), "word": "BOWL"}]}

    def link_code(self):
        return {}

    def recovery_code(self):
        return {"keep_old": True}

    def confirm(self):
        return {"code": get_code(self.client, "recovery")}

    def link(self, kind="link"):
        play(self.client, hints=1, finish=False)
        play(self.other, hints=2, finish=False)
        return {"code": get_code(self.other, kind)}

    def recover(self):
        return self.link("recovery")

    def unlink_this(self):
        link(self.client, self.other)
        return {"devices": "this"}

    def unlink_others(self):
        return self.unlink_this() | {"devices": "others"}

    def erase(self):
        self.player.hint()
        return {"confirm": "erase"}

    def decline_earlier_games(self):
        return {"mine": None}

    def give_name(self):
        self.code = put_link(self.site, asks_names=True).code
        return {"name": "Ana"}

    def start_afresh(self):
        sent = self.give_name()
        named = self.client.post(f"/api/shared/{self.code}/name", json=sent).json()
        Player(self.client, self.code).hint()
        return {"name_id": named["name_id"]}

    def new_table(self):
        return {"seats": [HERE, COMPUTER], "request_id": "first"}

    def sit(self, *seats):
        table = set_table(self.client, *seats)
        self.table_id = table.id
        return table

    def again(self):
        self.sit(HERE, COMPUTER)
        return {"request_id": "second"}

    def join(self):
        self.table_id = set_table(self.other, HERE, FRIEND, FRIEND).id
        return {"name": "Guest"}

    def leave_alone(self):
        self.sit(HERE, COMPUTER)
        return {}

    def leave_a_friend(self):
        self.sit(HERE, FRIEND).invite(self.other)
        return {}

    def leave_one_seat(self):
        self.sit(HERE, HERE)
        return {"seat": 0}

    def end(self):
        self.sit(HERE, HERE)
        return {"seats": [0, 1]}

    def decline(self):
        self.table_id = self.sit(HERE, FRIEND).invite(self.other).do("again")["id"]
        return {"seat": 0}

    def hand_over(self):
        self.sit(HERE, FRIEND)
        return {"seat": 1}

    def take_back(self):
        self.sit(HERE, HERE).do("hand-over", seat=1)
        return {"seat": 1}

    def place(self):
        self.sit(HERE, HERE)
        return {"turn": 0, "letter": "J", "square": CENTRE}

    def computer_move(self):
        self.sit(COMPUTER, COMPUTER, HERE)
        return {"turn": 0}

    def pass_turn(self):
        self.sit(HERE, HERE).follow_the_example(37)
        return {"turn": 37}


# A move names its turn, so its retry is refused with the game as it stands. Anything else succeeds again.
WRITES = [
    (f"{GAME}/trace", Writes.trace, 409),
    (f"{GAME}/hint", Writes.first_turn, 409),
    (f"{GAME}/show-rest", Writes.first_turn, 409),
    (f"{GAME}/appeals", Writes.appeal, 200),
    ("/api/refunds/seen", Writes.see_refund, 200),
    ("/api/progress/link-code", Writes.link_code, 200),
    ("/api/progress/recovery-code", Writes.recovery_code, 200),
    ("/api/progress/recovery-code/confirm", Writes.confirm, 200),
    ("/api/progress/link", Writes.link, 200),
    ("/api/progress/link", Writes.recover, 200),
    ("/api/progress/unlink", Writes.unlink_this, 200),
    ("/api/progress/unlink", Writes.unlink_others, 200),
    ("/api/progress/erase", Writes.erase, 200),
    ("/api/progress/earlier-games", Writes.decline_earlier_games, 200),
    ("/api/shared/{code}/name", Writes.give_name, 200),
    ("/api/shared/{code}/start-afresh", Writes.start_afresh, 200),
    (TABLES, Writes.new_table, 201),
    (f"{TABLE}/again", Writes.again, 201),
    (f"{TABLE}/join", Writes.join, 200),
    (f"{TABLE}/leave", Writes.leave_alone, 200),
    (f"{TABLE}/leave", Writes.leave_a_friend, 200),
    (f"{TABLE}/leave", Writes.leave_one_seat, 200),
    (f"{TABLE}/end", Writes.end, 200),
    (f"{TABLE}/decline", Writes.decline, 200),
    (f"{TABLE}/hand-over", Writes.hand_over, 200),
    (f"{TABLE}/take-back", Writes.take_back, 200),
    (f"{TABLE}/place", Writes.place, 409),
    (f"{TABLE}/computer-move", Writes.computer_move, 409),
    (f"{TABLE}/pass", Writes.pass_turn, 409),
]
STORE_NOTHING = {"/api/demo"}


def test_every_write_that_a_player_can_make_is_tried_here(app):
    writes = {
        route.path
        for route in iter_route_contexts(app.routes)
        if set(getattr(route, "methods", None) or ()) - {"GET", "HEAD"}
        and not route.path.startswith("/admin")
    }

    assert writes - STORE_NOTHING == {path for path, _, _ in WRITES}


@pytest.mark.parametrize(
    ("path", "prepare", "status"), WRITES, ids=lambda each: getattr(each, "__name__", each)
)
def test_a_write_sent_again_changes_nothing_more(
    site, client, new_client, monkeypatch, path, prepare, status
):
    deal_as_in_the_example(monkeypatch)
    client.get("/api/today")
    writes = Writes(site, client, new_client())
    body = prepare(writes)
    url = path.format(date=TODAY, table_id=writes.table_id, code=writes.code)
    lost = new_client(cookies=client.cookies).post(url, json=body).raise_for_status().json()
    after_once = export(client), export(writes.other)

    retry = client.post(url, json=body)

    assert retry.status_code == status
    assert (export(client), export(writes.other)) == after_once
    if status == 409:
        assert retry.json().get("game", retry.json().get("table")) == lost.get("game", lost)
    elif "code" in lost:
        assert enter_code(new_client(), retry.json()["code"]).status_code == 200
    else:
        assert retry.json() | {"revision": 0} == lost | {"revision": 0}


def replace_recovery_code(client):
    return client.post("/api/progress/recovery-code", json={"keep_old": True}).json()["code"]


def confirm(client, code):
    return client.post("/api/progress/recovery-code/confirm", json={"code": code}).status_code


def test_the_old_recovery_code_works_until_a_new_one_is_confirmed(client, new_client):
    def working(*codes):
        return [enter_code(new_client(), code).is_success for code in codes]

    old, lost, seen = (replace_recovery_code(client) for _ in range(3))
    assert working(old, seen) == [True, True]

    assert confirm(client, seen) == 200

    assert working(old, lost, seen) == [False, False, True]


def test_a_late_confirmation_does_not_end_a_newer_code(client, new_client, clock):
    first = replace_recovery_code(client)
    clock.advance(seconds=1)
    second = replace_recovery_code(client)

    assert [confirm(client, code) for code in (first, second, first)] == [200, 200, 422]
    assert enter_code(new_client(), second).status_code == 200


def test_only_a_recovery_code_of_your_own_can_be_confirmed(client, new_client):
    mine, others = get_code(client, "recovery"), [get_code(client), get_code(new_client(), "recovery")]

    assert [confirm(client, code) for code in others] == [422, 422]
    assert enter_code(new_client(), mine).status_code == 200


def test_a_spent_link_code_is_answered_only_for_the_device_that_is_still_linked_by_it(
    client, new_client, clock
):
    code, joiner = get_code(client), new_client()
    enter_code(joiner, code)
    clock.advance(hours=1)

    assert [enter_code(each, code).status_code for each in (joiner, client, new_client())] == [200, 422, 422]
    client.post("/api/progress/unlink", json={"devices": "others"})
    assert enter_code(joiner, code).status_code == 422


def test_a_replaced_recovery_code_is_wrong_even_for_the_device_that_used_it(client, new_client):
    code, joiner = get_code(client, "recovery"), new_client()
    enter_code(joiner, code)

    get_code(client, "recovery")

    assert enter_code(joiner, code).status_code == 422


@pytest.mark.parametrize("rule", [uphold, partial(keep_decoy, reason="")], ids=["upheld", "kept"])
def test_an_appeal_sent_again_after_the_ruling_is_not_refused(site, player, rule):
    player.trace("BOWL")
    player.send("appeals", word="BOWL")
    wait_for(rule(site, EDITOR, TODAY, "BOWL"))

    assert player.send("appeals", word="BOWL").json()["appealed"] == ["BOWL"]


def test_a_request_id_gives_a_table_back_only_for_the_same_player_and_seats(client, new_client):
    first = set_table(client, HERE, FRIEND, request_id="a")
    first.invite(new_client())

    others = [
        set_table(client, HERE, COMPUTER, request_id="a"),
        set_table(client, HERE, FRIEND, request_id="b"),
    ]
    assert set_table(new_client(), HERE, FRIEND, request_id="a").id != first.id
    first.do("leave")

    assert ask_for_table(client, HERE, FRIEND, request_id="a").status_code == 422
    assert sorted(listed(client)) == sorted(table.id for table in others)
