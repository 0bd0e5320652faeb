import csv
import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from sqlalchemy import delete

from crumble.engine import play
from crumble.services.moves import MeantFor, move
from crumble.services.site import Visitor, prepare_database
from crumble.services.tokens import digest
from crumble.storage import boards, tallies
from crumble.storage.desk import calendar
from crumble.storage.schema.shipped import shipped_days
from tests.helpers.desk import SOON, board_on, drafts_titled, file_of, log_of, read, words_on
from tests.helpers.histories import day, token_of
from tests.helpers.playing import NOISES, TODAY, Player, paths_for, put_board, solution, wait_for

WORD = "BOWL"


@pytest.fixture
def charged(new_client):
    """Makes players who have traced the decoy."""

    def new_player(on=TODAY):
        player = Player(new_client(), on)
        assert player.trace(WORD)["verdict"] == "decoy"
        return player

    return new_player


def refunds_of(player):
    return player.client.get("/api/refunds").json()["refunds"]


def figures(site):
    """Today's running totals, having checked them against a recount."""
    board_id = board_on(site, TODAY).id
    running = read(site, lambda db: tallies.figures(db, board_id))
    wait_for(site.database.write(lambda db: tallies.rebuild(db, board_id)))
    assert running == read(site, lambda db: tallies.figures(db, board_id))
    return running


def test_an_appeal_counts_once_for_each_player_and_word(editor, charged):
    one, two, _silent = charged(), charged(), charged()

    for player in (one, one, two):
        assert player.send("appeals", word=WORD).json() == {"appealed": [WORD]}

    said = words_on(editor.get("/appeals"))
    assert f"{WORD} 2 appeals {NOISES.theme} , Sat 14 Mar 3 of 3 players charged" in said
    assert "appealed against 1 decoy" in editor.get("").text


def test_an_appeal_gives_away_nothing_about_words_not_charged(charged, player):
    appellant = charged()

    replies = [appellant.send("appeals", word=word) for word in ("MONK", "RUMBLE", "ZZZZ")]

    assert {(reply.status_code, reply.text) for reply in replies} == {
        (422, player.send("appeals", word=WORD).text)
    }


def test_upholding_refunds_everyone_charged_and_corrects_scores_and_stats(editor, site, charged, player):
    finished, hinted, midway = charged(), charged(), charged()
    hinted.hint()
    for each in (finished, hinted, player):
        each.finish()

    page = editor.uphold(WORD)

    assert "refunded 3 games" in page.text and f"Editor: Ruled that {WORD} fits" in log_of(site)[0]
    assert [each.game["score"] for each in (finished, hinted, midway)] == [100, 85, 100]
    assert figures(site).scores == {100: 2, 85: 1}
    assert hinted.client.get("/api/stats").json()["average"] == 85
    assert midway.trace(WORD)["verdict"] == "fits_theme" and midway.finish()["score"] == 100


@pytest.mark.parametrize(("hints", "score"), [(5, 25), (7, 10)])
def test_a_refund_at_the_lowest_score_gives_back_only_what_the_word_cost(editor, site, charged, hints, score):
    player = charged()
    for _, path in solution():
        while player.game["hints"] < hints and player.hint()["verdict"] == "hint":
            pass
        player.send("trace", turn=player.game["turn"], path=path)
    assert figures(site).scores == {10: 1}

    editor.uphold(WORD)

    assert figures(site).scores == {score: 1}


def test_a_refund_is_told_until_it_is_seen_and_only_to_those_charged(editor, charged, player):
    appellant = charged()
    appellant.finish()
    player.hint()

    editor.uphold(WORD)

    told = [{"date": str(TODAY), "word": WORD, "number": 73, "score": 100}]
    assert refunds_of(appellant) == refunds_of(appellant) == told and refunds_of(player) == []
    appellant.client.post("/api/refunds/seen", json={"refunds": told})
    assert refunds_of(appellant) == []


def test_a_decoy_judged_just_before_the_ruling_and_stored_after_it_is_refunded(editor, site, player):
    rows = player.game["rows"]
    visitor = Visitor(digest(token_of(player.client)), site.settings.zone)

    def judge_then_rule(game):
        outcome = play.trace(game, paths_for(rows, WORD)[0])
        editor.uphold(WORD)
        return outcome

    wait_for(move(site, visitor, TODAY, MeantFor(0, None, None, 0, None), judge_then_rule))

    assert player.finish()["score"] == 100 and [refund["word"] for refund in refunds_of(player)] == [WORD]


def test_games_finishing_during_the_ruling_all_end_refunded(editor, site, charged):
    players = [charged() for _ in range(6)]

    with ThreadPoolExecutor(7) as threads:
        finishing = [threads.submit(player.finish) for player in players]
        finishing[0].result()
        editor.uphold(WORD)

    assert figures(site).scores == {100: 6}


def test_the_word_is_free_on_the_themes_other_boards_drafts_and_later_uploads(editor, site, charged):
    put_board(site, day=day(-1))
    other_theme = put_board(site, replace(NOISES, theme="Something else"), day(-2))
    yesterdays = charged(day(-1))
    editor.draft(file_of(board=NOISES.mirrored()))

    editor.uphold(WORD)
    assert "Already ruled to fit" in editor.upload({"later.json": file_of(SOON)}).text
    editor.upload({"later.json": file_of(SOON)}, "publish")

    assert yesterdays.game["score"] == 100 and board_on(site, day(-2)) == other_theme
    assert WORD not in board_on(site, SOON).board.decoys | drafts_titled(site, NOISES.theme)[0].board.decoys


def test_a_ruling_reaches_encores_and_keeps_their_difficulty(editor, site, client):
    editor.change_day(day(-1), "withdraw")
    client.get(f"/api/games/{day(-1)}")
    encore = board_on(site, day(-1))
    [original, _] = read(site, lambda db: calendar.with_encores(db, encore.id))

    for word in original.board.decoys:
        editor.uphold(word, original.day)

    forgiven = board_on(site, day(-1))
    assert not forgiven.board.decoys and forgiven.difficulty == encore.difficulty == "tricky"


def test_a_ruling_reaches_a_shipped_board_that_a_later_upgrade_brings(editor, site, settings):
    shipped = board_on(site, SOON)
    word = min(shipped.board.decoys)
    editor.uphold(word, SOON)

    def as_before_the_upgrade(connection):
        boards.remove_if_unplayed(connection, shipped.id)
        connection.execute(delete(shipped_days).where(shipped_days.c.day == SOON))

    wait_for(site.database.write(as_before_the_upgrade))
    prepare_database(settings)

    assert word in board_on(site, SOON).board.also_fits


def test_a_ruling_covers_the_words_other_forms_and_follows_a_corrected_title(editor, site):
    editor.uphold(WORD)
    editor.change_day(TODAY, "title", title="Hark!")

    editor.upload({"later.json": file_of(SOON, theme="Hark!", decoys={"BOWLS", "MONK"})}, "publish")

    assert board_on(site, SOON).board.decoys == {"MONK"}


def test_upholding_twice_refunds_once(editor, site, charged):
    player = charged()
    player.hint()
    player.finish()

    editor.uphold(WORD)

    assert "freed already" in editor.uphold(WORD).text and figures(site).scores == {85: 1}


def test_a_word_kept_as_a_decoy_leaves_the_list_until_someone_else_appeals(editor, charged):
    first = charged()
    first.send("appeals", word=WORD)

    assert "No appeals" in editor.post("/appeals/keep", day=str(TODAY), word=WORD).text
    assert first.game["score"] == 85

    charged().send("appeals", word=WORD)
    assert "No appeals" not in editor.get("/appeals").text


def test_appeals_and_refunds_are_in_a_players_export_and_go_with_their_erasure(editor, charged):
    player = charged()
    player.trace("BLANK")
    player.send("appeals", word="BLANK")
    editor.uphold(WORD)

    data = player.client.get("/api/progress/export").json()
    assert [appeal["word"] for appeal in data["appeals"]] == ["BLANK"]
    assert data["refunds"] == [{"date": str(TODAY), "word": WORD, "told": False}]

    player.client.post("/api/progress/erase", json={"confirm": "erase"}).raise_for_status()
    assert "No appeals" in editor.get("/appeals").text


def exported(editor):
    rows = csv.DictReader(io.StringIO(editor.get("/figures.csv").content.decode("utf-8-sig")))
    return {row["date"]: row for row in rows}[str(TODAY)]


def test_each_day_has_figures_on_the_page_and_in_the_export(editor, charged, player):
    charged().finish()
    charged().hint()
    player.finish()

    assert "Players 3 Finished 2 Average score 93 Hints 1" in words_on(editor.get(f"/days/{TODAY}"))
    assert f"{NOISES.theme} Sat 14 Mar 3 2 93 1 2" in words_on(editor.get("/figures"))
    wanted = {
        "theme": NOISES.theme,
        "players": "3",
        "finishers": "2",
        "average score": "92.5",
        "scored 85": "1",
    }
    assert exported(editor).items() >= (wanted | {"hints": "1", "decoys": "BOWL (2)"}).items()


@pytest.mark.parametrize("title", ["=1+1", "+44", "-5", "@home", "007", "March 4", "true", "＝1"])
def test_a_title_stays_text_in_the_export(editor, title):
    editor.change_day(TODAY, "title", title=title)

    assert exported(editor)["theme"] == f"'{title}"
