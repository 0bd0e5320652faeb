"""Changing the first day, shipped boards and encores on a site that is in use."""

from datetime import date

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import delete

from crumble.days.numbering import FIRST_DAY
from crumble.formats.owner_choices import DEFAULTS
from crumble.services.desk.day_edits import withdraw
from crumble.services.desk.owner_choices import Preview, change_choices
from crumble.services.site import prepare_database
from crumble.storage import boards, tallies
from crumble.storage.schema import play as play_tables
from crumble.storage.schema.shipped import shipped_days
from crumble.storage.stored_boards import Source
from crumble.web.app import create_app
from tests.helpers.choices import choose
from tests.helpers.desk import EDITOR, Editor, board_on, drafts_titled, put_admin, read
from tests.helpers.histories import count_rows, day, export, play, put_themes, stats
from tests.helpers.many_games import multiply_games
from tests.helpers.playing import TODAY, Player, put_board, wait_for
from tests.helpers.table_contents import contents


def calendar_of(site):
    return read(site, boards.find)


def empty_day(site, offset):
    wait_for(withdraw(site, EDITOR, day(offset), board_on(site, day(offset)).id, None))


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

    with pytest.raises(Preview) as asked:
        wait_for(change_choices(site, EDITOR, {"first_day": TODAY}, agreed=""))

    said = asked.value.sentences
    assert "71 shipped boards and 1 board of yours (11 March 2026)" in " ".join(said)
    assert "The numbers change: 14 March 2026 goes from No. 73 to No. 1." in said
    assert contents(settings.database_url) == before


@pytest.mark.parametrize(
    "change",
    [
        {"first_day": TODAY},
        {"first_day": day(9)},
        {"shipped_boards": False},
        {"shipped_boards": False, "encores": False},
    ],
)
def test_a_change_and_its_undoing_leave_every_game_and_streak_as_it_was(site, client, clock, change):
    for offset, played_on in [(-6, -6), (-5, -5), (-3, -3), (-2, 0), (-1, 0)]:
        clock.advance(days=played_on)
        Player(client, day(offset), board_on(site, day(offset)).board).finish()
        clock.advance(days=-played_on)
    play(client)
    before = calendar_of(site), stats(client), export(client)
    assert (before[1]["current_streak"], before[1]["best_streak"]) == (1, 2)

    said = choose(site, **change)
    assert "This affects 1 player." in said[-1]
    assert board_on(site, day(-5)) is None
    assert (stats(client), export(client)) == before[1:]

    choose(site, **{name: getattr(DEFAULTS, name) for name in change})
    assert (calendar_of(site), stats(client), export(client)) == before


def test_the_wait_for_a_new_sites_first_board_breaks_no_streak(site, client, clock):
    put_board(site, day=day(4))
    play(client)

    choose(site, first_day=day(4))
    clock.advance(days=4)
    play(client, 4)

    assert stats(client)["current_streak"] == 2


def test_with_shipped_boards_off_none_is_served_or_listed_even_as_an_encore(site, client):
    empty_day(site, -1)
    assert Player(client, day(-1)).game["encore"]

    choose(site, shipped_boards=False)

    listed = client.get("/api/archive").json()["days"]
    assert [each["theme"] for each in listed] == ["What was that noise?"]
    assert [each.source for each in calendar_of(site)] == [Source.ADMIN]


@pytest.mark.parametrize("choice", ["shipped_boards", "encores"])
def test_a_played_encore_leaves_and_comes_back_with_its_games(site, client, new_client, choice):
    empty_day(site, -1)
    game = Player(client, day(-1)).hint()["game"]

    choose(site, **{choice: False})
    assert new_client().get(f"/api/games/{day(-1)}").status_code == 404
    assert Player(client, day(-1)).game["hints"] == 1

    choose(site, **{choice: True})
    assert Player(client, day(-1)).game == game


def test_a_release_that_ships_more_boards_adds_none_until_they_are_turned_on(site, settings, clock):
    choose(site, shipped_boards=False)
    for column in (shipped_days.c.day, play_tables.boards.c.former_day):
        wait_for(site.database.write(lambda db, c=column: db.execute(delete(c.table).where(c == day(9)))))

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


def test_thousands_of_players_keep_their_games_through_a_change_and_its_undoing(site, client):
    for offset in range(-9, 0):
        Player(client, day(offset)).hint()
    wait_for(site.database.write(lambda db: multiply_games(db, 2000)))
    mine = stats(client)

    assert "This affects 2,000 players." in choose(site, shipped_boards=False)[-1]
    choose(site, shipped_boards=True)

    assert (count_rows(site, play_tables.games), stats(client)) == (18_000, mine)
    assert read(site, lambda db: tallies.figures(db, boards.on_day(db, day(-1)).id)).players == 2000
