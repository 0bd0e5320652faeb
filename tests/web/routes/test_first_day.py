"""A site whose owner has chosen its first day."""

from datetime import date

import pytest

from tests.helpers.choices import choose
from tests.helpers.desk import BIRDS, board_on, file_of, words_on
from tests.helpers.histories import day
from tests.helpers.playing import TODAY, Player

FIRST = day(-2)
TOO_EARLY = f"The date {day(-3)} is before board 1, which is {FIRST}."


@pytest.fixture(autouse=True)
def begun_lately(site):
    choose(site, first_day=FIRST)


def test_every_number_counts_from_the_first_day(client, player, editor):
    player.trace("BOWL")
    editor.uphold("BOWL")
    player.finish()

    assert player.game["number"] == 3
    assert [each["number"] for each in client.get("/api/archive").json()["days"]] == [3, 2, 1]
    assert [each["date"] for each in client.get("/api/archive?q=No. 1").json()["days"]] == [str(FIRST)]
    assert client.get("/api/refunds").json()["refunds"][0]["number"] == 3
    assert "Crumble No. 3 ·" in client.get("/").text
    assert f"{TODAY},3," in editor.get("/figures.csv").text


def test_players_find_no_day_before_it(site, client):
    for path in (f"/api/games/{day(-3)}", f"/play/{day(-3)}", f"/api/games/{day(-3)}/appeals"):
        assert client.get(path).status_code == 404

    earlier_month = client.get("/archive?month=2026-01").text
    assert "March 2026" in earlier_month and 'rel="prev"' not in earlier_month
    assert "Wed" not in words_on(client.get("/stats"))
    assert board_on(site, day(-3)) is None


def test_the_desk_has_no_day_before_it(editor):
    month = editor.get("/calendar/2026-03").text

    assert f"/days/{FIRST}" in month
    assert f"/days/{day(-3)}" not in month and "/calendar/2026-02" not in month
    assert editor.get("/calendar/2026-02").status_code == editor.get(f"/days/{day(-3)}").status_code == 404


def test_no_board_can_be_put_before_it(site, editor):
    draft = editor.draft(file_of(theme="Ours"))

    for refused in (
        editor.upload({"board.json": file_of(day(-3))}, "publish"),
        editor.upload({"themes.csv": f"theme,words,date\nBirds,{BIRDS},{day(-3)}".encode()}),
        editor.change_day(TODAY, "swap", other_day=str(day(-3))),
        editor.post(f"{draft}/schedule", day=str(day(-3))),
        editor.post("/make", theme="Birds", words=BIRDS, difficulty="gentle", day=str(day(-3))),
    ):
        assert TOO_EARLY in words_on(refused), refused.url
    assert board_on(site, day(-3)) is None


def test_it_may_be_earlier_than_the_first_shipped_board(site, client, editor):
    first = date(2025, 12, 1)
    choose(site, first_day=first)

    editor.agree(editor.post(f"{editor.draft(file_of(first))}/schedule", day=str(first)))

    assert Player(client, first).hint()["game"]["number"] == 1
    assert f"{first},1," in editor.get("/figures.csv").text
    assert editor.get("/calendar/2025-12").status_code == 200


def test_before_it_comes_players_are_told_when_and_the_desk_begins_there(site, client, editor):
    draft = editor.draft(file_of(day(1), theme="Ours"))
    choose(site, first_day=day(40))

    front = client.get("/")
    assert front.status_code == 200
    assert "The first board is due on 23 April 2026." in words_on(front)
    assert client.get("/api/today").json()["detail"] == "The first board is due on 23 April 2026."
    assert client.get("/api/archive").json()["days"] == []
    assert client.get("/stats").status_code == client.get("/archive").status_code == 200
    for path in ("", "/calendar", f"{draft}/schedule"):
        page = editor.get(path).raise_for_status().text
        assert str(day(40)) in page and f'{day(1)}"' not in page
