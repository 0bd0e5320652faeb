import asyncio
from datetime import UTC, datetime

import pytest
from sqlalchemy import update

from crumble.audience import counting
from crumble.audience.schema import audience_counts
from crumble.services import backups
from crumble.services.recounting import recount
from tests.helpers.audience import csv_rows, desk_count, plain_count, put_readers
from tests.helpers.background import work_until
from tests.helpers.desk import EDITOR, Editor, words_on
from tests.helpers.histories import count_rows, day, link, play, play_on_its_day, put_noises
from tests.helpers.playing import TODAY, wait_for
from tests.helpers.table_contents import contents


@pytest.fixture
def large_site(monkeypatch):
    """One game makes a site large, and a count takes no rests."""
    monkeypatch.setattr(counting, "SMALL_SITE_GAMES", 0)
    monkeypatch.setattr(counting, "REST_PER_SECOND_OF_WORK", 0)


def count_if_due(site):
    wait_for(counting.count_if_due(site))


@pytest.mark.parametrize("games_per_step", [7, 200, counting.GAMES_PER_STEP])
def test_the_figures_match_a_plain_count(site, editor, clock, monkeypatch, games_per_step):
    monkeypatch.setattr(counting, "GAMES_PER_STEP", games_per_step)
    put_readers(site)
    clock.advance(days=9)
    editor = Editor(editor.client)  # the sign-in has run out

    assert desk_count(editor) == plain_count(site)


def test_a_site_that_nobody_has_played_says_so(editor):
    assert "Nobody has played yet" in words_on(editor.get("/readers"))
    assert csv_rows(editor) == {}


def test_what_cannot_be_known_yet_is_never_shown_as_nought(editor, new_client):
    play(new_client())

    assert "Sat 14 Mar So far 1 1 0 100% (1) Not yet Not yet" in words_on(editor.get("/readers"))
    assert list(csv_rows(editor)[str(TODAY)].values())[1:] == ["no", "1", "1", "0", "1", "100.0", *[""] * 6]


@pytest.mark.parametrize(
    ("now", "is_over", "next_day", "week"),
    [
        ("2026-03-11T11:59", "no", "", ""),
        ("2026-03-11T12:00", "yes", "", ""),
        ("2026-03-12T11:59", "yes", "", ""),
        ("2026-03-12T12:00", "yes", "0", ""),
        ("2026-03-18T11:59", "yes", "0", ""),
        ("2026-03-18T12:00", "yes", "0", "0"),
    ],
)
def test_a_figure_is_known_once_its_last_day_has_ended_everywhere(
    site, editor, clock, new_client, now, is_over, next_day, week
):
    put_noises(site, -4)
    play_on_its_day(new_client(), clock, -4)
    clock.now = datetime.fromisoformat(now).replace(tzinfo=UTC)

    row = csv_rows(editor)["2026-03-10"]
    assert (row["day is over"], row["back next day"], row["back within a week"]) == (is_over, next_day, week)


def test_a_day_with_no_players_has_no_shares(site, editor, clock, new_client):
    put_noises(site, -12)
    play_on_its_day(new_client(), clock, -12)

    assert list(csv_rows(editor)[str(day(-11))].values())[2:] == ["0", "0", "0", *["0", ""] * 4]
    assert "Tue 3 Mar 0 0 0 – No players" in words_on(editor.get("/readers"))


def test_each_game_counts_on_its_players_own_date(site, editor, clock, new_client):
    put_noises(site, -1)
    clock.advance(hours=1, minutes=30)
    for zone in ("Pacific/Pago_Pago", "Pacific/Kiritimati"):
        play(new_client(headers={"Time-Zone": zone}), -1)

    assert {date: row["players"] for date, row in csv_rows(editor).items()} == {
        "2026-03-13": "1",
        "2026-03-14": "0",
        "2026-03-15": "1",
    }


def test_a_game_stored_under_a_wrong_clock_does_not_stretch_the_days(site, editor, clock, new_client):
    put_noises(site, 300)
    play_on_its_day(new_client(), clock, 300)
    play(new_client())

    assert list(csv_rows(editor)) == [str(TODAY)]


def test_linking_makes_two_players_one_and_erasure_takes_them_out(site, editor, clock, new_client):
    put_noises(site, -10, -9)
    phone, laptop = new_client(), new_client()
    play_on_its_day(phone, clock, -10)
    play_on_its_day(laptop, clock, -9, hints=1, finish=False)
    assert list(desk_count(editor).values()) == [(1, 1, 0, 1, 0, 0, 0), (1, 1, 0, 0, 0, 0, 0)]

    link(phone, laptop)
    assert list(desk_count(editor).values()) == [(1, 1, 0, 1, 1, 1, 1), (1, 0, 1, 0, 0, 0, 0)]

    laptop.post("/api/progress/erase", json={"confirm": "erase"}).raise_for_status()
    assert desk_count(editor) == {}


def test_the_page_shows_the_days_asked_for(site, editor):
    put_readers(site)

    assert editor.get("/readers").text.count('scope="row"') == 30
    assert editor.get("/readers", days=90).text.count('scope="row"') == 40
    assert [editor.get("/readers", days=days).status_code for days in (0, 366, "many")] == [422] * 3


@pytest.mark.usefixtures("large_site")
class TestALargeSite:
    def test_it_says_that_it_is_counting_until_the_background_work_has(self, site, editor):
        put_readers(site)
        assert "Counting your readers" in words_on(editor.get("/readers"))
        assert "Try again in a few minutes" in editor.get("/readers.csv").text

        work_until(site, lambda: editor.get("/readers.csv").is_success)

        assert desk_count(editor)[str(day(-20))] == plain_count(site)[str(day(-20))]
        assert "Counted Sat 14 Mar, 09:00 UTC" in words_on(editor.get("/readers"))

    def test_it_is_counted_again_only_when_due(self, site, editor, clock, new_client):
        def players_after_another(**wait):
            play(new_client())
            clock.advance(**wait)
            count_if_due(site)
            return csv_rows(editor)[str(TODAY)]["players"]

        assert [players_after_another(minutes=wait) for wait in (0, 14, 2)] == ["1", "1", "3"]
        assert players_after_another(hours=-1) == "4", "A clock that is put back must not stop the counts."

    def test_an_old_count_does_not_pass_off_the_days_since_as_empty(self, site, editor, clock, new_client):
        play(new_client())
        count_if_due(site)
        clock.advance(days=3)

        assert list(csv_rows(editor)) == [str(TODAY)]
        assert desk_count(editor)[str(TODAY)] == (1, 1, 0, 1, None, None, None)

    def test_of_several_servers_only_one_counts(self, site, new_client, monkeypatch):
        play(new_client())
        counts = []

        async def note_count(site):
            counts.append(site)

        async def four_at_once():
            await asyncio.gather(*(counting.count_if_due(site) for _ in range(4)))

        monkeypatch.setattr(counting, "count_and_store", note_count)
        wait_for(four_at_once())

        assert len(counts) == 1

    def test_recounting_replaces_the_stored_count(self, site, editor, new_client):
        play(new_client())
        count_if_due(site)
        right = desk_count(editor)
        wait_for(site.database.write(lambda db: db.execute(update(audience_counts).values(days={}))))
        assert desk_count(editor) != right

        wait_for(recount(site, EDITOR))

        assert desk_count(editor) == right

    def test_a_backup_carries_the_count(self, site, new_client, database_url, empty_database_url, tmp_path):
        play(new_client())
        count_if_due(site)

        backups.back_up(database_url, tmp_path / "backup")
        backups.restore(tmp_path / "backup", empty_database_url)

        [kept] = contents(database_url)["reader_counts"]
        assert contents(empty_database_url)["reader_counts"] == [kept]


def test_a_small_site_stores_no_count(site, new_client):
    play(new_client())

    count_if_due(site)

    assert count_rows(site, audience_counts) == 0
