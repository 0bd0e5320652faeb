"""Each limit that a player can meet, and that has no test of its own elsewhere, is crossed."""

from datetime import timedelta

from sqlalchemy import update
from sqlalchemy.exc import IntegrityError

from crumble.days.numbering import FIRST_DAY
from crumble.loose_ends import storage
from crumble.loose_ends.schema import matches
from crumble.loose_ends.services import matches as match_services
from crumble.services import play
from crumble.services.pairing_codes import MAX_TYPED_LENGTH
from crumble.services.site import SOLVED_BOARDS_KEPT
from crumble.storage import games
from crumble.web.middleware.rate_limits import SENDERS_KEPT, Allowances, Rate
from crumble.web.practice import MAX_HISTORY
from tests.helpers.histories import enter_code, export, get_code
from tests.helpers.loose_ends_tables import COMPUTER, FRIEND, HERE, Guest, listed, set_table
from tests.helpers.playing import Player, wait_for


def test_a_game_goes_on_after_its_board_has_left_the_cache(player, site, clock):
    player.trace("BOWL")
    [revision] = site.solved_boards
    clock.advance(days=365)

    for number in range(SOLVED_BOARDS_KEPT):
        assert Player(player.client, FIRST_DAY + timedelta(days=100 + number)).game["turn"] == 0

    assert revision not in site.solved_boards and len(site.solved_boards) == SOLVED_BOARDS_KEPT
    assert player.finish()["score"] == 85


def test_a_move_whose_board_keeps_changing_is_given_up_at_no_cost(player, monkeypatch):
    tries = []

    def overtaken(*_):
        tries.append(None)
        raise IntegrityError(None, None, Exception())

    monkeypatch.setattr(games, "add_move", overtaken)

    assert player.send("hint", turn=0).status_code == 409
    assert len(tries) == play.ATTEMPTS and player.game["mistakes"] == 0


def test_a_change_to_a_table_that_is_always_overtaken_is_given_up(client, new_client, monkeypatch):
    host, tries = set_table(client, HERE, FRIEND), []

    def overtaken(*_):
        tries.append(None)
        raise storage.Overtaken

    monkeypatch.setattr(storage, "reseat", overtaken)

    assert "The table is busy" in Guest(new_client(), host.id).send("join", name="").text
    assert len(tries) == match_services.ATTEMPTS


def test_the_lobby_lists_the_latest_finished_games_and_the_export_has_all(client, site, clock):
    played = []
    for _ in range(match_services.FINISHED_GAMES_LISTED + 1):
        played.append(set_table(client, HERE, COMPUTER).id)
        wait_for(site.database.write(lambda db: db.execute(update(matches).values(finished=True))))
        clock.advance(minutes=1)

    assert listed(client) == played[:0:-1]
    assert len(export(client)["loose_ends"]) == len(played)


def test_the_earliest_sender_is_forgotten_when_there_are_too_many():
    allowances = Allowances(Rate(burst=1, per_second=1))
    assert not any(allowances.take(sender, 0) for sender in range(SENDERS_KEPT + 1))

    assert allowances.take(1, 0) and allowances.take(SENDERS_KEPT, 0)
    assert not allowances.take(0, 0)


def test_a_practice_game_takes_only_so_long_a_history(client):
    def status(length):
        return client.post("/api/demo", json={"history": [None] * length, "path": None}).status_code

    assert (status(MAX_HISTORY), status(MAX_HISTORY + 1)) == (200, 422)


def test_a_code_is_read_among_only_so_much_space(client, new_client):
    code = get_code(client, "recovery")

    assert enter_code(new_client(), code.ljust(MAX_TYPED_LENGTH + 1)).status_code == 422
    assert enter_code(new_client(), code.ljust(MAX_TYPED_LENGTH)).status_code == 200


def test_a_request_with_many_faults_is_told_of_the_first_five(player):
    reply = player.send("trace", turn=0, path=["x"] * 6)

    assert reply.status_code == 422 and reply.json()["detail"].count("path.") == 5
