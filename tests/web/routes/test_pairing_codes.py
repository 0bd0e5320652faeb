from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from crumble.services import pairing
from crumble.storage.schema.pairing import codes
from crumble.storage.schema.play import players
from tests.helpers.histories import count_rows, enter_code, get_code, link, play, stats
from tests.helpers.playing import wait_for

WRONG = "BBB BBB BBB"


def devices(client):
    return client.get("/api/progress").json()["devices"]


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda code: code.replace(" ", ""),
        lambda code: f" {code.replace(' ', '–')}.\n",
        lambda code: f"https://crumble.example/link#{code.replace(' ', '')}",
    ],
)
def test_a_code_links_however_it_is_typed(client, new_client, retype):
    assert enter_code(new_client(), retype(get_code(client))).status_code == 200
    assert devices(client) == 2


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("BBB BB0 BBB", "never have 0"), ("BBB BBB", "That has 6"), ("", "That has 0"), ("\0", "That has 0")],
)
def test_a_slip_is_explained_and_is_not_counted_as_a_guess(client, typed, reason):
    for _ in range(pairing.WRONG_GUESSES_PER_DEVICE + 1):
        reply = enter_code(client, typed)

    assert reply.status_code == 422
    assert reason in reply.json()["detail"]


def test_a_link_code_works_once_even_in_a_race(site, client, new_client):
    code, rivals = get_code(client), [new_client() for _ in range(6)]

    with ThreadPoolExecutor(len(rivals)) as pool:
        statuses = sorted(pool.map(lambda rival: enter_code(rival, code).status_code, rivals))

    assert statuses == [200] + [422] * 5
    assert (devices(client), count_rows(site, players)) == (2, 1)


def test_two_devices_that_enter_each_others_codes_at_once_become_one_player(site, client, new_client):
    pair = [client, new_client()]
    swapped = [get_code(device) for device in reversed(pair)]

    with ThreadPoolExecutor(2) as pool:
        statuses = sorted(reply.status_code for reply in pool.map(enter_code, pair, swapped))

    assert statuses == [200, 422]
    assert (devices(client), count_rows(site, players)) == (2, 1)


def test_a_link_code_lasts_ten_minutes(client, new_client, clock):
    first, second = get_code(client), get_code(new_client())

    clock.advance(minutes=9, seconds=59)
    assert enter_code(new_client(), first).status_code == 200
    clock.advance(seconds=1)
    assert enter_code(new_client(), second).status_code == 422


@pytest.mark.parametrize("kind", ["link", "recovery"])
def test_a_new_code_ends_the_old_one_of_its_kind_only(client, new_client, kind):
    old = {each: get_code(client, each) for each in ("link", "recovery")}

    new = get_code(client, kind)

    assert enter_code(new_client(), old.pop(kind)).status_code == 422
    assert [enter_code(new_client(), code).status_code for code in (*old.values(), new)] == [200, 200]


def test_entering_your_own_code_does_not_spend_it(client, new_client):
    code = get_code(client)

    assert "nothing to link" in enter_code(client, code).json()["detail"]
    assert enter_code(new_client(), code).status_code == 200


def test_a_recovery_code_brings_progress_back_more_than_once_and_years_later(client, new_client, clock):
    play(client)
    code = get_code(client, "recovery")

    for _ in range(2):
        clock.advance(days=500)
        client.cookies.clear()
        assert stats(client)["played"] == 0
        enter_code(client, code).raise_for_status()
        assert stats(client)["played"] == 1


def test_both_sides_recovery_codes_outlive_a_link(client, new_client):
    other = new_client()
    saved = [get_code(device, "recovery") for device in (client, other)]

    link(client, other)

    assert [enter_code(new_client(), code).status_code for code in saved] == [200, 200]


def test_codes_are_neither_stored_nor_shown_again(site, client):
    made = [get_code(client, kind) for kind in ("link", "recovery")]

    stored = wait_for(site.database.read(lambda db: db.execute(select(codes)).all()))
    pages = [client.get(path).text for path in ("/progress", "/api/progress", "/api/progress/export")]

    assert len(stored) == 2
    assert not any(code.replace(" ", "") in f"{stored}{pages}".replace(" ", "") for code in made)


def test_too_many_wrong_guesses_stop_a_device_for_a_while_but_not_its_neighbours(client, new_client, clock):
    guesser, code = new_client(), get_code(client)
    for _ in range(pairing.WRONG_GUESSES_PER_DEVICE):
        assert enter_code(guesser, WRONG).status_code == 422

    refused = enter_code(guesser, code)

    assert (refused.status_code, refused.headers["retry-after"]) == (429, "600")
    assert enter_code(new_client(), code).status_code == 200
    clock.advance(minutes=10)
    assert enter_code(guesser, get_code(client)).status_code == 200


def test_a_fresh_cookie_does_not_dodge_the_limit(client, new_client, monkeypatch):
    monkeypatch.setattr(pairing, "WRONG_GUESSES_PER_NETWORK", 3)

    assert [enter_code(new_client(), WRONG).status_code for _ in range(4)] == [422, 422, 422, 429]
    assert enter_code(new_client(client=("192.0.2.7", 1)), get_code(client)).status_code == 200
    assert enter_code(new_client(), get_code(client, "recovery")).status_code == 200


def test_right_codes_and_one_stubborn_guesser_do_not_use_up_a_schools_limit(client, new_client, monkeypatch):
    monkeypatch.setattr(pairing, "WRONG_GUESSES_PER_NETWORK", pairing.WRONG_GUESSES_PER_DEVICE + 1)
    guesser = new_client()
    for _ in range(pairing.WRONG_GUESSES_PER_DEVICE + 5):
        enter_code(guesser, WRONG)

    assert {enter_code(new_client(), get_code(client)).status_code for _ in range(5)} == {200}


@pytest.mark.parametrize(("which", "played"), [("this", [0, 1, 1]), ("others", [1, 0, 0])])
def test_unlinked_devices_start_afresh_and_the_rest_keep_the_progress(client, new_client, which, played):
    others = [new_client(), new_client()]
    play(client)
    for other in others:
        link(client, other)
    pending = get_code(client)

    client.post("/api/progress/unlink", json={"devices": which}).raise_for_status()

    assert [stats(device)["played"] for device in (client, *others)] == played
    assert enter_code(new_client(), pending).status_code == 422


def test_the_only_device_cannot_be_unlinked(client):
    play(client)

    assert client.post("/api/progress/unlink", json={"devices": "this"}).status_code == 422
    assert stats(client)["played"] == 1


@pytest.mark.parametrize("line_break", ["\n", "\r\n", " ", ""])
def test_the_whole_file_that_a_recovery_code_was_saved_in_may_be_pasted(client, new_client, line_break):
    code, address = get_code(client, "recovery"), f"https://{'long.' * 50}example/link"
    saved = f"Your #1 BBC Puzzle recovery code:\n\n{code}\n\nEnter it at {address}\n"

    assert enter_code(new_client(), saved.replace("\n", line_break)).status_code == 200
