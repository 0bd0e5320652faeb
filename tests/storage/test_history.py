import pytest
from sqlalchemy import func, insert, select

from crumble.services.tokens import digest
from crumble.storage import boards, history, player_games, players
from crumble.storage.schema import play as tables
from crumble.web.cookies import PLAYER_COOKIE
from tests.helpers.histories import play
from tests.helpers.playing import TODAY, wait_for


def add_strangers(connection, now):
    board_id, ids = boards.on_day(connection, TODAY).id, range(1000, 3000)
    game = {"board_id": board_id, "begun_on": TODAY, "begun_at": now}
    move = {"turn": 0, "verdict": "decoy", "word": "BOWL", "route": "4 3"}
    connection.execute(insert(tables.players), [{"id": n, "created_at": now} for n in ids])
    connection.execute(insert(tables.devices), [{"token_hash": str(n), "player_id": n} for n in ids])
    connection.execute(insert(tables.games), [{"id": n, "player_id": n, **game} for n in ids])
    connection.execute(insert(tables.moves), [{"game_id": n, **move} for n in ids])


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("known", [True, False], ids=["a player", "a new visitor"])
def test_reading_your_history_takes_no_more_steps_among_thousands_of_other_players(
    site, client, clock, known
):
    play(client)
    device = digest(client.cookies[PLAYER_COOKIE]) if known else "unknown"

    def count_steps(connection):
        steps, driver = [], connection.connection.driver_connection
        driver.set_progress_handler(lambda: steps.append(1), 1)
        history.entries(connection, device, TODAY)
        player_games.standing(connection, players.player_to_read(connection, device))
        driver.set_progress_handler(None, 1)
        return len(steps)

    alone = wait_for(site.database.read(count_steps))
    wait_for(site.database.write(lambda db: add_strangers(db, clock())))

    assert 0 < wait_for(site.database.read(count_steps)) < alone * 1.1


@pytest.mark.only_on("sqlite")
def test_the_boards_that_you_have_begun_are_found_without_reading_the_rest(site, client):
    play(client)

    def count_steps(connection):
        steps, driver = [], connection.connection.driver_connection
        boards_stored = connection.scalar(select(func.count()).select_from(tables.boards))
        driver.set_progress_handler(lambda: steps.append(1), 1)
        begun = history.begun(connection, digest(client.cookies[PLAYER_COOKIE]), frozenset())
        driver.set_progress_handler(None, 1)
        assert [entry.day for entry in begun] == [TODAY]
        assert len(steps) < boards_stored

    wait_for(site.database.read(count_steps))
