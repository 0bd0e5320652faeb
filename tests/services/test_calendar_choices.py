"""Changing the first day, shipped boards and encores on a site that is in use."""

from datetime import date

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import delete

from crumble.days.numbering import FIRST_DAY
from crumble.errors import Refusal
from crumble.formats.owner_choices import DEFAULTS
from crumble.services.desk.day_edits import withdraw
from crumble.services.desk.owner_choices import change_choices
from crumble.services.site import prepare_database
from crumble.storage import boards
from crumble.storage.boards import Source
from crumble.storage.schema.calendar import hidden_boards
from crumble.storage.schema.shipped import shipped_days
from crumble.web.app import create_app
from tests.helpers.choices import choices_of, choose
from tests.helpers.desk import EDITOR, Editor, board_on, drafts_titled, put_admin, read
from tests.helpers.histories import day, put_themes
from tests.helpers.playing import TODAY, Player, wait_for
from tests.helpers.table_contents import contents


def calendar_of(site):
    return read(site, boards.find)


def empty_day(site, offset):
    wait_for(withdraw(site, EDITOR, day(offset), board_on(site, day(offset)).id))


@pytest.mark.parametrize(
    "changes",
    [
        [{"first_day": TODAY}, {"first_day": FIRST_DAY}],
        [{"first_day": date(2025, 6, 1)}, {"first_day": FIRST_DAY}],
        [{"shipped_boards": False}, {"shipped_boards": True}],
        [
            {"first_day": TODAY, "shipped_boards": False, "encores": False},
            {"first_day": FIRST_DAY},
            {"shipped_boards": True},
            {"encores": True},
        ],
    ],
)
def test_undoing_a_change_brings_back_the_very_same_calendar(site, player, changes):
    put_themes(site, {-3: "Ours, from before"})
    player.hint()
    calendar, game = calendar_of(site), player.game

    for change in changes:
        choose(site, **change)
        assert player.game["hints"] == 1

    assert (calendar_of(site), player.game) == (calendar, game)


def test_a_dry_run_names_the_boards_that_would_go_and_changes_nothing(site, settings):
    put_themes(site, {-3: "Ours, from before"})
    before = contents(settings.database_url)

    said = wait_for(change_choices(site, EDITOR, {"first_day": TODAY}, None, dry_run=True))

    assert "71 shipped boards and 1 board of yours (11 March 2026)" in " ".join(said)
    assert "Every number changes: 14 March 2026 goes from No. 73 to No. 1." in said
    assert contents(settings.database_url) == before


@pytest.mark.parametrize("change", [{"first_day": TODAY}, {"shipped_boards": False}])
def test_a_change_that_would_strand_a_game_is_refused_until_the_game_is_erased(site, client, change):
    Player(client, day(-5)).hint()
    calendar = calendar_of(site)

    with pytest.raises(Refusal, match="would strand 1 game, on the board of 9 March 2026"):
        choose(site, **change)
    assert (choices_of(site), calendar_of(site)) == (DEFAULTS, calendar)

    client.post("/api/progress/erase", json={"confirm": "erase"}).raise_for_status()
    choose(site, **change)
    assert board_on(site, day(-5)) is None


def test_with_shipped_boards_off_none_is_served_or_listed_even_as_an_encore(site, client):
    empty_day(site, -1)
    assert Player(client, day(-1)).game["encore"]

    choose(site, shipped_boards=False)

    listed = client.get("/api/archive").json()["days"]
    assert [each["theme"] for each in listed] == ["What was that noise?"]
    assert [each.source for each in calendar_of(site)] == [Source.ADMIN]


def test_a_played_encore_of_a_shipped_board_keeps_shipped_boards_on(site, client):
    empty_day(site, -1)
    Player(client, day(-1)).hint()

    with pytest.raises(Refusal, match="Turning shipped boards off would strand 1 game"):
        choose(site, shipped_boards=False)


def test_turning_encores_off_keeps_those_that_were_played(site, client):
    for offset in (-2, -1):
        empty_day(site, offset)
    Player(client, day(-2)).hint()
    assert Player(client, day(-1)).game["encore"]

    choose(site, encores=False)

    assert Player(client, day(-2)).game["hints"] == 1
    assert client.get(f"/api/games/{day(-1)}").status_code == 404


def test_a_release_that_ships_more_boards_adds_none_until_they_are_turned_on(site, settings, clock):
    choose(site, shipped_boards=False)
    for table in (shipped_days, hidden_boards):
        wait_for(site.database.write(lambda db, t=table: db.execute(delete(t).where(t.c.day == day(9)))))

    prepare_database(settings, clock)
    assert [each.day for each in calendar_of(site)] == [TODAY]

    choose(site, shipped_boards=True)
    assert board_on(site, day(9)).source is Source.SHIPPED


def test_a_returning_board_whose_day_is_taken_becomes_a_draft(site):
    shipped = board_on(site, day(3)).board
    choose(site, shipped_boards=False)
    put_themes(site, {3: "Ours"})

    choose(site, shipped_boards=True)

    assert board_on(site, day(3)).board.theme == "Ours"
    assert [draft.board for draft in drafts_titled(site, shipped.theme)] == [shipped]


def test_a_ruling_made_while_a_board_is_hidden_applies_when_it_returns(site, client):
    put_themes(site, {-3: "What was that noise?"})
    choose(site, first_day=TODAY)
    put_admin(site)

    Editor(client).uphold("BOWL").raise_for_status()
    choose(site, first_day=FIRST_DAY)

    assert "BOWL" not in board_on(site, day(-3)).board.decoys


def test_another_worker_gives_the_new_number_with_its_next_move(site, settings, clock):
    other = create_app(settings, clock)
    try:
        player = Player(TestClient(other))
        assert player.hint()["game"]["number"] == 73

        choose(site, first_day=day(-1))

        assert player.hint()["game"]["number"] == 2
    finally:
        other.state.site.close()
