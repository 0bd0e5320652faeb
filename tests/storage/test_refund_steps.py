"""A refund too large for one transaction must end where a recount from the moves would."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from threading import current_thread
from unittest.mock import patch

import pytest

from crumble.errors import Unavailable
from crumble.owners import ADMINS
from crumble.services.desk import refunding
from crumble.services.desk.appeals import uphold
from crumble.services.desk.changes import make_change
from crumble.services.desk.day_edits import correct_title
from crumble.services.desk.questions import Question
from crumble.services.desk.refunding import finish_refunds
from crumble.services.desk.review import confirm_sheet, mark_words
from crumble.services.desk.rulings import count_refunds, rule
from crumble.services.site import open_site
from crumble.storage import scores, tallies
from crumble.storage.desk import refund_steps, refunds
from crumble.storage.desk.refund_steps import GAMES_PER_STEP
from crumble.storage.schema.play import games
from tests.helpers.background import work_until
from tests.helpers.desk import EDITOR, Editor, board_on, file_of, put_admin, read
from tests.helpers.histories import crowd, day, link, put_noises, stats
from tests.helpers.many_games import multiply_games
from tests.helpers.playing import NOISES, TODAY, Player, put_board, wait_for
from tests.helpers.servers import serve_as_process, wait_until


def charged_for(client, *words, offset=0, finish=True):
    player = Player(client, day(offset))
    for word in words:
        assert player.trace(word)["verdict"] == "decoy"
    if finish:
        player.finish()
    return player


def erase(client):
    client.post("/api/progress/erase", json={"confirm": "erase"}).raise_for_status()


def multiply(site, times):
    wait_for(site.database.write(partial(multiply_games, times=times)))


def free(site, *words):
    """Make a ruling, of whose refund only the first step is taken."""
    fits = dict.fromkeys(words, True)
    with patch.object(refunding, "DESK_WAITS_SECONDS", 0):
        reach = wait_for(
            make_change(site, EDITOR, lambda change: rule(change, NOISES.theme, fits, refunded=None))
        )
    wait_for(site.database.write(refund_steps.take_step))
    return reach


def is_finished(site):
    return not read(site, refund_steps.unfinished)


def assert_exact(site, *offsets):
    assert is_finished(site)
    for published in [board_on(site, day(offset)) for offset in offsets or [0]]:

        def recount(db, published=published):
            return scores.rescore(db, published, games.c.id > 0), tallies.rebuild(db, published.id)

        assert wait_for(site.database.write(recount)) == (0, False)


@pytest.fixture
def small_steps(monkeypatch):
    monkeypatch.setattr(refund_steps, "GAMES_PER_STEP", 2)
    monkeypatch.setattr(refunding, "REST_PER_SECOND_OF_WORK", 0)


@pytest.mark.parametrize("played", [GAMES_PER_STEP, 2 * GAMES_PER_STEP + 1])
def test_a_refund_of_a_few_steps_is_complete_when_the_desk_answers(played, site, client, monkeypatch):
    monkeypatch.setattr(refunding, "DESK_WAITS_SECONDS", 60)
    charged_for(client, "BOWL")
    multiply(site, played)

    assert wait_for(uphold(site, EDITOR, TODAY, "BOWL")).refunds == played

    assert crowd(site).scores == {100: played}
    assert_exact(site)


def test_a_small_refund_is_made_in_the_transaction_of_its_ruling(site, client):
    charged_for(client, "BOWL")
    published = board_on(site, TODAY)

    assert wait_for(site.database.write(lambda db: refunds.forgive(db, [published], ["BOWL"]))) == 1

    assert crowd(site).scores == {100: 1} and is_finished(site)


def test_a_step_is_no_larger_for_spanning_several_boards(small_steps, site, client):
    put_noises(site, -1, -2)
    for offset in (0, -1, -2):
        charged_for(client, "BOWL", offset=offset)

    assert free(site, "BOWL") == (3, 3)
    assert stats(client)["average"] == 95

    wait_for(finish_refunds(site))
    assert_exact(site, 0, -1, -2)


def test_a_game_charged_for_two_of_the_words_is_counted_once(site, new_client):
    for words in (["BOWL"], ["BLANK"], ["BOWL", "BLANK"], []):
        charged_for(new_client(), *words)

    assert wait_for(count_refunds(site, TODAY, {"BOWL", "BLANK"}, ADMINS)) == 3
    assert free(site, "BOWL", "BLANK").refunds == 3
    assert crowd(site).scores == {100: 4}


def by_appeal(site, _client):
    wait_for(uphold(site, EDITOR, TODAY, "BOWL"))


def by_review_sheet(site, client):
    put_admin(site)
    draft_id = int(Editor(client).draft(file_of(reviewed=False)).rpartition("/")[2])
    wait_for(mark_words(site, EDITOR, draft_id, {"BOWL": True}))
    wait_for(confirm_sheet(site, EDITOR, draft_id))


def by_new_title(site, _client):
    wait_for(make_change(site, EDITOR, lambda change: rule(change, "Din", {"BOWL": True}, refunded=0)))
    correct = partial(correct_title, site, EDITOR, TODAY, board_on(site, TODAY).id, "Din")
    with pytest.raises(Question) as question:
        wait_for(correct(""))
    assert "refund 1 game" in question.value.remark
    wait_for(correct(question.value.token))


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("ruling", [by_appeal, by_review_sheet, by_new_title])
def test_games_are_counted_where_no_move_waits_for_it(ruling, site, client, new_client, monkeypatch):
    charged_for(client, "BOWL")
    counts, count = [], refunds.count_charged

    def count_and_note(*arguments):
        counts.append((current_thread().name, count(*arguments)))
        return counts[-1][1]

    monkeypatch.setattr(refunds, "count_charged", count_and_note)

    ruling(site, new_client())

    assert 1 in [games_counted for _, games_counted in counts]
    assert "sqlite-writer" not in dict(counts)
    assert crowd(site).scores == {100: 1}


def test_a_player_is_told_of_a_refund_only_once_the_score_in_it_is_right(small_steps, site, new_client):
    first, _, last = (charged_for(new_client(), "BOWL") for _ in range(3))
    playing = charged_for(new_client(), "BOWL", finish=False)

    def told(player):
        return [refund["score"] for refund in player.client.get("/api/refunds").json()["refunds"]]

    free(site, "BOWL")
    assert (told(first), told(last), told(playing)) == ([100], [], [None])
    assert last.game["score"] == 100

    wait_for(finish_refunds(site))
    assert told(last) == [100]


def test_games_may_be_finished_merged_and_erased_between_steps(small_steps, site, new_client):
    passed_unfinished = charged_for(new_client(), "BOWL", finish=False)
    done, merged, erased, _ = (charged_for(new_client(), "BOWL") for _ in range(4))
    later_unfinished = charged_for(new_client(), "BOWL", "BLANK", finish=False)

    free(site, "BOWL")
    passed_unfinished.finish()
    later_unfinished.finish()
    link(done.client, merged.client)
    erase(erased.client)
    wait_for(finish_refunds(site))

    assert crowd(site).scores == {100: 3, 85: 1}
    assert_exact(site)


def test_a_second_ruling_half_way_reaches_the_games_already_done(small_steps, site, client):
    charged_for(client, "BOWL", "BLANK")
    multiply(site, 7)
    free(site, "BOWL")

    free(site, "BLANK")
    wait_for(finish_refunds(site))

    assert crowd(site).scores == {100: 7}
    assert_exact(site)


def test_two_servers_may_step_at_once_while_players_erase_their_games(
    small_steps, site, settings, new_client
):
    put_noises(site, -1)
    clients = [new_client() for _ in range(4)]
    for client in clients:
        for offset in (0, -1):
            charged_for(client, "BOWL", offset=offset)
    multiply(site, 10)
    free(site, "BOWL")

    with closing(open_site(settings)) as other, ThreadPoolExecutor(6) as pool:
        stepping = pool.map(lambda server: wait_for(finish_refunds(server)), [site, other])
        erasing = pool.map(erase, clients)
        list(stepping), list(erasing)

    assert crowd(site).scores == {100: 36}
    assert_exact(site, 0, -1)


def test_a_refund_carries_on_by_itself_after_a_step_is_lost_to_an_outage(small_steps, client, site):
    charged_for(client, "BOWL")
    multiply(site, 7)
    free(site, "BOWL")
    rescore, outages = scores.rescore, [Unavailable(), None, Unavailable()]

    def rescore_then_fail(*arguments):
        rescore(*arguments)
        if outages and (outage := outages.pop()):
            raise outage

    with patch.object(scores, "rescore", rescore_then_fail):
        work_until(site, lambda: is_finished(site))

    assert outages == [] and crowd(site).scores == {100: 7}
    assert_exact(site)


@pytest.mark.exhaustive
def test_a_refund_ends_exact_when_its_server_is_killed_half_way(site, client, database_url):
    played = 25 * GAMES_PER_STEP
    charged_for(client, "BOWL")
    multiply(site, played)
    free(site, "BOWL")

    with serve_as_process(database_url) as (_, process):
        wait_until(lambda: crowd(site).scores[100] > GAMES_PER_STEP, "the server to take a step")
        process.kill()
    assert not is_finished(site)
    with serve_as_process(database_url):
        wait_until(lambda: is_finished(site), "the refund")

    assert crowd(site).scores == {100: played}
    assert_exact(site)


@pytest.mark.only_on("postgresql")
def test_a_refund_ends_exact_though_postgresql_restarts_and_its_board_is_replaced(
    site, client, postgres, monkeypatch
):
    monkeypatch.setattr(refunding, "REST_PER_SECOND_OF_WORK", 0)
    played, rescore, restarts = 20 * GAMES_PER_STEP, scores.rescore, [True, False, False]
    charged_for(client, "BOWL")
    multiply(site, played)
    free(site, "BOWL")
    put_board(site, NOISES.mirrored())

    def rescore_then_restart(*arguments):
        rescore(*arguments)
        if restarts and restarts.pop():
            postgres.stop()
            postgres.start()

    with patch.object(scores, "rescore", rescore_then_restart):
        with pytest.raises(Unavailable):
            wait_for(finish_refunds(site))
        assert not is_finished(site)
        work_until(site, lambda: is_finished(site))
    put_board(site)

    assert crowd(site).scores == {100: played}
    assert_exact(site)
