"""Searching the archive by number and date, and what the archive and the stats say of a voided day."""

import pytest

from tests.helpers.desk import words_on
from tests.helpers.histories import day, play, play_on_its_day, put_noises, put_themes, stats

REASON = "Two <b>answers</b> fitted."


def found(client, text):
    return [each["number"] for each in client.get("/api/archive", params={"q": text}).json()["days"]]


@pytest.mark.only_on("sqlite")
def test_a_search_finds_a_board_by_its_number_or_date(site, client):
    put_themes(site, {-1: "Catch 22"})
    searches = {
        **{text: [73] for text in ["73", "#73", " no.  073", "Crumble No. 73", "2026-03-14", "14/3/2026"]},
        **{text: [73] for text in ["14 March", "mar 14", "March 14th, 2026", "Sat 14 Mar", "14.3.26"]},
        "22": [72, 22],
        "2026-03-02": [61],
        "2/3/2026": [61, 34],
        "March 2026": list(range(73, 59, -1)),
        **{text: [] for text in ["74", "2026-03-15", "30 February", "14 March 2027", "10:30", "9" * 200]},
    }

    assert {text: found(client, text) for text in searches} == searches


def test_a_month_alone_finds_its_days_and_any_theme_with_that_word(site, client):
    put_themes(site, {-20: "The long march"})

    assert found(client, "march") == [*range(73, 59, -1), 53]
    assert found(client, "saturday") == []


def test_a_search_finds_other_forms_of_its_words(site, client):
    put_themes(site, {-1: "Zyzzy cake!", -2: "Zyzzy berries", -3: "Zyzzy carpets"})
    searches = {"zyzzy cakes": [72], "zyzzy berry": [71], "zyzzy carp": [70], "zyzzy cars": []}

    assert {text: found(client, text) for text in searches} == searches


def test_results_give_each_boards_number(client):
    assert "No. 73 Today" in words_on(client.get("/archive?q=73"))


@pytest.mark.parametrize("month", ["x", "2026-13", "2026-03-14"])
def test_a_month_that_is_none_is_told_how_to_write_one(client, month):
    reply = client.get("/archive", params={"month": month})

    assert (reply.status_code, "Months look like 2026-03." in words_on(reply)) == (422, True)


@pytest.mark.parametrize("url", ["/archive", "/archive?q=72", "/stats"])
@pytest.mark.parametrize("reason", ["", REASON])
def test_a_voided_day_is_explained(editor, client, url, reason):
    editor.change_day(day(-1), "void", voided="yes", reason=reason).raise_for_status()

    said = words_on(client.get(url))

    assert "Fri 13 Mar is voided. It counts in nobody’s stats" in said
    assert (REASON in said, "The editor says" in said) == (bool(reason), bool(reason))


def test_the_stats_explain_an_old_void_only_to_those_who_played_that_day(site, editor, client, new_client):
    put_noises(site, -20)
    play(client, -20)
    editor.change_day(day(-20), "void", voided="yes", reason=REASON)

    assert [REASON in words_on(each.get("/stats")) for each in (client, new_client())] == [True, False]


def test_a_voided_day_with_no_board_breaks_no_streak(site, editor, client, clock):
    put_noises(site, -2)
    play_on_its_day(client, clock, -2)
    play(client)

    editor.change_day(day(-1), "void", voided="yes").raise_for_status()
    editor.change_day(day(-1), "withdraw").raise_for_status()

    assert stats(client)["current_streak"] == 2


def test_an_average_of_81_and_a_quarter_shows_as_81_point_3(site, client):
    put_noises(site, -1, -2, -3)
    for offset, hints in enumerate([1, 1, 1, 2]):
        play(client, -offset, hints=hints)

    assert stats(client)["average"] == 81.3
    assert "Average score 81.3" in words_on(client.get("/stats"))
