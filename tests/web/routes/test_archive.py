import pytest
from sqlalchemy import delete

from crumble.storage.schema.play import boards, players
from tests.helpers.histories import count_rows, day, play, put_noises, put_themes, void
from tests.helpers.playing import wait_for

TOKYO, HONOLULU = {"Time-Zone": "Asia/Tokyo"}, {"Time-Zone": "Pacific/Honolulu"}


def listed(client, headers=None, **query):
    days = client.get("/api/archive", params=query, headers=headers).raise_for_status().json()["days"]
    return {entry["date"]: entry for entry in days}


def test_a_month_lists_its_days_up_to_today_with_your_state_on_each(site, client, new_client):
    put_noises(site, -1, -2)
    play(client, -1, hints=1)
    play(client, -2, hints=1, finish=False)
    play(new_client())

    days = list(listed(client).values())

    assert [entry["date"] for entry in days] == [str(day(-back)) for back in range(14)]
    assert [(entry["state"], entry["score"]) for entry in days[:3]] == [
        ("new", None),
        ("finished", 85),
        ("started", None),
    ]
    assert (days[0]["number"], days[0]["theme"], days[0]["difficulty"]) == (
        73,
        "What was that noise?",
        "gentle",
    )


def test_the_archive_ends_at_the_visitors_own_today(client, clock):
    assert max(listed(client, HONOLULU)) == "2026-03-13"
    clock.advance(hours=7)
    assert max(listed(client, TOKYO)) == "2026-03-15"


@pytest.mark.parametrize("query", ["", "month=2026-03", "month=2031-01", "q=zyzzy", "state=new"])
def test_a_future_theme_is_never_shown(site, client, query):
    put_themes(site, {1: "Zyzzyva surprise"})

    for path in ("/archive", "/api/archive"):
        assert "Zyzzyva" not in client.get(f"{path}?{query}").raise_for_status().text


def test_a_day_that_was_begun_stays_listed_after_flying_west(player):
    player.hint()

    assert listed(player.client, HONOLULU)["2026-03-14"]["state"] == "started"


def test_a_month_outside_the_archive_gives_the_nearest(client):
    assert min(listed(client, month="2019-07")) == "2026-01-01"
    assert max(listed(client, month="9999-12")) == "2026-03-14"


def test_empty_days_get_encores(site, client):
    wait_for(
        site.database.write(
            lambda db: db.execute(delete(boards).where(boards.c.day.in_([day(-1), day(-20)])))
        )
    )
    before = count_rows(site, boards)

    assert listed(client)["2026-03-13"]["encore"]
    assert "Encore" in client.get("/archive").text
    assert count_rows(site, boards) == before + 2


@pytest.mark.parametrize(
    ("typed", "offsets"),
    [
        ("zyzzy creme", [-40]),
        ("  BRÛLÉE   Zyzzy ", [-40]),
        ("ZYZZY", [-1, -2, -40]),
        ("zyzzy %", [-1]),
        ("zyzzy _", [-1]),
        ("zyzzy%creme", []),
        ("zyzzy’s", [-2]),
    ],
)
def test_search_ignores_case_and_accents_and_takes_symbols_as_text(site, client, typed, offsets):
    put_themes(site, {-1: "Zyzzy 100% snake_case", -2: "Zyzzy's den", -40: "Zyzzy crème brûlée"})

    assert list(listed(client, q=typed)) == [str(day(offset)) for offset in offsets]


def test_filters_cover_every_month_and_combine(site, client):
    put_noises(site, -40)
    play(client, -40)
    play(client, hints=1, finish=False)

    assert list(listed(client, state="finished", difficulty="gentle")) == [str(day(-40))]
    assert list(listed(client, state="finished", difficulty="tricky")) == []
    assert list(listed(client, state="started", difficulty="")) == [str(day(0))]
    assert len(listed(client, state="new")) == 71


def test_long_results_come_in_pages(client):
    counts = [client.get(f"/archive?state=new&page={n}").text.count('href="/play/') for n in (1, 2, 99)]

    assert counts == [50, 23, 23]


def test_themes_and_searches_stay_text(site, client):
    put_themes(site, {-1: '"><i>x'})

    assert "<i>" not in client.get("/archive", params={"q": '"><i>'}).text + client.get("/archive").text


@pytest.mark.parametrize("query", ["month=2026-13", "month=0000-01", "state=won", "page=0", "q=" + "a" * 201])
def test_a_malformed_query_is_refused(client, query):
    assert client.get(f"/archive?{query}").status_code == 422


def test_a_random_board_is_past_unplayed_and_not_voided(site, client):
    put_themes(site, dict.fromkeys([-3, -2, -1, 0, 1], "Zyzzy"))
    play(client, -3)
    play(client, -2, hints=1, finish=False)
    void(site, 0)

    offered = {
        client.get("/archive/random?q=zyzzy", follow_redirects=False).headers["location"] for _ in range(20)
    }

    assert offered == {f"/play/{day(-1)}"}


def test_with_nothing_left_to_play_a_random_board_says_so(site, client, clock):
    put_noises(site, -72)
    clock.advance(days=-72)
    play(client, -72)

    assert "You have played every board" in client.get("/archive/random").text


def test_browsing_stores_no_player(site, client):
    for path in ("/archive", "/archive?q=a", "/archive/random", "/stats"):
        client.get(path).raise_for_status()

    assert count_rows(site, players) == 0
