import io
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest

from crumble.archive.shipped import shipped_days
from crumble.services.site import prepare_database
from tests.helpers.desk import SOON, board_on, drafts_titled, file_of, log_of, words_on
from tests.helpers.histories import day, play_on_its_day, put_noises
from tests.helpers.playing import NOISES, TODAY, Player, put_board

NEXT = SOON + timedelta(days=1)


def test_the_calendar_shows_each_days_state_and_when_it_goes_live(editor, site, player):
    player.hint()
    put_board(site, day=NEXT)
    editor.draft(file_of(SOON, theme="Waiting"))

    said = words_on(editor.get("/calendar"))

    assert f"Today 14 Yours {NOISES.theme} Played Gentle" in said
    assert f"Sat 21 Yours {NOISES.theme} Scheduled Gentle Breaks the rotation: due fair" in said
    assert "The theme is also used on 14 March 2026" in said
    assert "RUMBLE, SPLASH are also answers on 14 March 2026" in said
    assert "Fri 20 Shipped" in said and "Draft: Waiting Goes live Thu, 10:00 UTC" in said
    assert f"{(shipped_days()[-1] - TODAY).days:,} days left" in said


def test_drafts_are_listed_and_reviewed_in_the_order_of_their_days(editor, site):
    for title, its_day in ("Undated", None), ("Later", NEXT), ("Sooner", SOON):
        editor.draft(file_of(its_day, reviewed=False, theme=title))
    [later], [sooner] = drafts_titled(site, "Later"), drafts_titled(site, "Sooner")

    said = words_on(editor.get("/drafts"))
    onward = editor.post(f"/drafts/{sooner.id}/confirm")

    assert said.index("Sooner") < said.index("Later") < said.index("Undated")
    assert f'/drafts/{later.id}">Later: review the next draft' in onward.text


def test_swapping_exchanges_two_days(editor, site):
    before = board_on(site, SOON), board_on(site, NEXT)

    editor.change_day(SOON, "swap", other_day=str(NEXT))

    assert (board_on(site, NEXT).board, board_on(site, SOON).board) == (before[0].board, before[1].board)


def test_a_withdrawn_board_becomes_a_draft_that_can_go_on_another_day(editor, site):
    board = board_on(site, SOON).board

    editor.change_day(SOON, "withdraw")
    assert board_on(site, SOON) is None
    assert f"{(shipped_days()[-1] - TODAY).days - 1:,} days left" in editor.get("").text

    editor.post(f"/days/{NEXT}/fill", draft=drafts_titled(site, board.theme)[0].id)
    assert board_on(site, NEXT).board == board and drafts_titled(site, board.theme) == []


def test_ticked_drafts_are_published_all_or_none(editor, site):
    free, blocked = (
        editor.draft(file).split("/")[-1] for file in (file_of(SOON), file_of(SOON, theme="Late"))
    )

    assert f"is dated {SOON} too" in editor.post("/drafts/publish", draft=[free, blocked]).text
    assert board_on(site, SOON).board != NOISES and len(drafts_titled(site, NOISES.theme)) == 1

    editor.agree(editor.post("/drafts/publish", draft=[free]))
    assert board_on(site, SOON).board == NOISES


def test_a_first_move_and_a_replacement_at_once_lose_no_game(site, new_client, clock):
    for offset in range(-1, -9, -1):
        clock.advance(days=-1)
        board_id = put_board(site, day=day(offset)).id
        player = Player(new_client(), day(offset))

        with ThreadPoolExecutor() as threads:
            replaced = threads.submit(put_board, site, NOISES.mirrored(), day(offset))
            move = threads.submit(player.send, "hint", turn=0, board_id=board_id)

        assert (player.game["board_id"], player.game["hints"]) == (replaced.result().id, 0)
        kept = player.client.get(f"{player.url}-{board_id}")
        assert (move.result().status_code, kept.json().get("hints")) in [(200, 1), (409, None)]


def test_a_page_that_is_out_of_date_changes_nothing(editor, site):
    refused = editor.change_day(SOON, "withdraw", board_id="another")

    assert "has changed since" in refused.text and board_on(site, SOON)


def test_a_played_boards_title_can_be_corrected_without_disturbing_its_games(editor, player):
    before = player.hint()["game"]

    assert editor.change_day(TODAY, "title", title=" ").status_code == 422
    editor.change_day(TODAY, "title", title="Hark!")

    assert player.game == before | {"theme": "Hark!"}


def test_voiding_a_missed_day_mends_the_streak_and_can_be_undone(editor, site, client, clock):
    put_noises(site, -2, -1)
    for offset in (-2, 0):
        play_on_its_day(client, clock, offset)

    def streak():
        return client.get("/api/stats").json()["current_streak"]

    assert streak() == 1
    editor.change_day(day(-1), "void", voided="yes")
    assert streak() == 2
    editor.change_day(day(-1), "void", voided="no")
    assert streak() == 1


def test_a_downloaded_month_uploads_again_unchanged_played_days_included(editor, site, player):
    player.hint()
    before = log_of(site)
    packed = editor.get("/calendar/2026-03/download").content
    with zipfile.ZipFile(io.BytesIO(packed)) as month:
        files = {name: month.read(name) for name in month.namelist()}

    assert len(files) == 31 and files[f"{TODAY}.json"] == editor.get(f"/days/{TODAY}/download").content
    said = words_on(editor.upload({"march.zip": packed}))
    assert said.count("nothing will change") == 31 and "Publish" not in said
    assert "Publish 1 board" in words_on(editor.upload(files | {f"{SOON}.json": file_of(SOON)}))
    assert editor.upload(files, "publish").status_code == 200 and log_of(site) == before


def test_a_restart_keeps_an_admins_choices(editor, site, settings):
    editor.change_day(SOON, "withdraw")
    editor.upload({"mine.json": file_of(NEXT)}, "publish")

    prepare_database(settings)

    assert board_on(site, SOON) is None and board_on(site, NEXT).board == NOISES


def test_addresses_off_the_calendar_are_not_found(editor):
    for path in (
        "/calendar/2025-12",
        "/calendar/9999-12",
        "/calendar/soon",
        "/days/0001-01-01",
        "/drafts/99999",
    ):
        assert editor.get(path).status_code == 404, path


@pytest.mark.parametrize("change", ["replace", "swap", "withdraw"])
def test_a_void_stays_with_its_day_whatever_becomes_of_the_board(editor, site, client, clock, change):
    put_noises(site, -2, -1)
    for offset in (-2, 0):
        play_on_its_day(client, clock, offset)
    editor.change_day(day(-1), "void", voided="yes", reason=" A  <b>misprint ")

    if change == "replace":
        put_board(site, replace(NOISES, theme="Mended"), day(-1))
    else:
        editor.change_day(day(-1), change, other_day=str(SOON)).raise_for_status()

    assert Player(client, day(-1)).game["voided"] and not board_on(site, SOON).voided
    assert board_on(site, day(-1)).void_reason == "A <b>misprint"
    assert client.get("/api/stats").json()["current_streak"] == 2
    editor.change_day(day(-1), "void", voided="no")
    assert not Player(client, day(-1)).game["voided"]


def test_a_reason_past_the_limit_is_refused_and_kept(editor, site):
    page = editor.change_day(TODAY, "void", voided="yes", reason="x" * 201)

    assert "the limit is 200" in page.text and "x" * 201 in page.text and not board_on(site, TODAY).voided
