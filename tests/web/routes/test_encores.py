from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

import pytest
from fastapi.testclient import TestClient

from crumble.archive.shipped import shipped_board, shipped_days
from crumble.days.rotation import due_difficulty
from crumble.storage import boards
from crumble.web.app import create_app
from tests.helpers.choices import choose
from tests.helpers.desk import words_on
from tests.helpers.histories import day, stats
from tests.helpers.playing import NOISES, TODAY, Player, put_board, wait_for

LAST_SHIPPED = shipped_days()[-1]
BLANK = LAST_SHIPPED + timedelta(days=1)
OLDEST_ALIKE = [each for each in shipped_days() if due_difficulty(each) is due_difficulty(BLANK)]


@pytest.fixture(autouse=True)
def after_the_archive_runs_out(clock):
    clock.now = datetime.combine(BLANK + timedelta(days=9), time(9), UTC)


def mirror_of(original):
    return list(shipped_board(original).mirrored().rows)


def stored_days(site):
    return sorted(wait_for(site.database.read(lambda db: boards.sources_by_day(db, BLANK))))


def test_a_blank_day_gets_the_longest_unused_board_of_its_difficulty_mirrored(client):
    player = Player(client, BLANK, shipped_board(OLDEST_ALIKE[0]).mirrored())

    assert player.game["rows"] == mirror_of(OLDEST_ALIKE[0])
    assert (player.game["encore"], player.game["difficulty"]) == (True, due_difficulty(BLANK))
    assert player.finish()["score"] == 100
    assert "Encore" in client.get(f"/play/{BLANK}").text


def test_an_encore_counts_as_a_use(client):
    rows = [Player(client, BLANK + timedelta(days=days)).game["rows"] for days in (0, 3, 6)]

    assert rows == [mirror_of(each) for each in OLDEST_ALIKE[:3]]


def test_an_unreviewed_or_voided_board_is_never_reissued(site, client):
    first, second, third = OLDEST_ALIKE[:3]
    put_board(site, shipped_board(first), first, reviewed=False)
    wait_for(
        site.database.write(lambda db: boards.revise(db, replace(boards.on_day(db, second), voided=True)))
    )

    assert Player(client, BLANK).game["rows"] == mirror_of(third)


def test_encores_are_stored_only_up_to_a_day_that_is_out_and_asked_for(site, client):
    for asked in (BLANK + timedelta(days=10), date(2025, 12, 31), date.max, BLANK + timedelta(days=2)):
        client.get(f"/api/games/{asked}")

    assert stored_days(site) == [BLANK + timedelta(days=days) for days in range(3)]


def test_servers_asked_at_once_agree_on_the_encore(settings, clock, client):
    with TestClient(create_app(settings, clock)) as other, ThreadPoolExecutor(8) as pool:
        ids = set(pool.map(lambda each: each.get("/api/today").json()["board_id"], [client, other] * 4))

    assert len(ids) == 1


def test_an_encore_never_comes_before_its_original(site, client):
    first = date(2026, 1, 1)
    wait_for(site.database.write(lambda db: boards.remove_if_unplayed(db, boards.on_day(db, first).id)))

    assert client.get(f"/api/games/{first}").status_code == 404


def test_one_board_does_not_fill_a_month_and_its_days_of_rest_break_no_streak(site, client, clock):
    clock.now = datetime.combine(TODAY, time(9), UTC)
    choose(site, shipped_boards=False)
    assert [each["date"] for each in client.get("/api/archive").json()["days"]] == [str(TODAY)]
    Player(client).finish()
    assert "Next board: Sat 21 Mar" in words_on(client.get("/"))

    clock.advance(days=9)
    Player(client, day(7), NOISES.mirrored()).finish()
    assert stats(client)["current_streak"] == 2

    clock.advance(days=38)
    assert stats(client)["current_streak"] == 0
    april = client.get("/api/archive").json()["days"]
    assert [each["date"][-2:] for each in april] == ["25", "18", "11", "04"]
