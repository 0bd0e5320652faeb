"""Nothing that might surprise an editor is done before they have seen it."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest

from crumble.storage.desk import drafts
from tests.helpers.desk import SOON, board_on, drafts_titled, file_of, log_of, read, words_on
from tests.helpers.forms import submit
from tests.helpers.histories import day
from tests.helpers.playing import NOISES, TODAY, Player, put_board

FIRST_GENTLE = TODAY + timedelta(days=3)
PAST = day(-30)


def draft_id(editor, **how):
    return editor.draft(file_of(**how)).rpartition("/")[2]


def test_ticked_drafts_show_their_days_first_and_what_was_done_after(editor, site):
    shipped = board_on(site, FIRST_GENTLE), board_on(site, SOON)
    ticked, before = [draft_id(editor, theme="<i>One"), draft_id(editor, theme="Two", day=SOON)], log_of(site)
    lines = [
        f"Tuesday 17 March 2026: “<i>One”, in place of “{shipped[0].board.theme}”.",
        f"Friday 20 March 2026: “Two”, in place of “{shipped[1].board.theme}”.",
    ]

    question = editor.post("/drafts/publish", draft=ticked)
    assert all(line in words_on(question) for line in lines) and "<i>" not in question.text
    assert log_of(site) == before and drafts_titled(site, "Two")

    done = editor.agree(question)
    said = ["Published 2 boards", "displaced are kept under Drafts", *(line.split(",")[0] for line in lines)]
    assert all(line in words_on(done) for line in said)
    assert board_on(site, SOON).board.theme == "Two"


def test_a_yes_does_not_cover_a_plan_that_has_since_changed(editor, site):
    question = editor.post("/drafts/publish", draft=draft_id(editor, theme="Mine"))
    put_board(site, replace(NOISES, theme="Theirs"), FIRST_GENTLE)

    again = editor.agree(question)

    assert "Friday 20 March 2026: “Mine”" in words_on(again) and board_on(site, SOON).board.theme != "Mine"


WAYS_TO_A_PAST_DAY = {
    "schedule": lambda e: e.post(
        f"/drafts/{draft_id(e, theme='Late')}/schedule", day="other", other_day=PAST
    ),
    "ticked": lambda e: e.post("/drafts/publish", draft=draft_id(e, theme="Late", day=PAST)),
    "fill": lambda e: e.post(f"/days/{PAST}/fill", draft=draft_id(e, theme="Late")),
    "upload": lambda e: submit(e.client, e.upload({"a.json": file_of(PAST, theme="Late")}), action="publish"),
    "swap": lambda e: e.change_day(SOON, "swap", other_day=PAST),
}


@pytest.mark.parametrize("way", WAYS_TO_A_PAST_DAY)
def test_a_past_day_is_taken_only_after_a_question(editor, site, way):
    put_board(site, replace(NOISES, theme="Late", rows=NOISES.mirrored().rows), SOON)
    before = board_on(site, PAST)

    question = WAYS_TO_A_PAST_DAY[way](editor)
    assert "12 February 2026 was 30 days ago. Is the year right?" in question.text
    assert board_on(site, PAST) == before

    editor.agree(question).raise_for_status()
    assert board_on(site, PAST).board.theme == "Late"


def test_displaced_shipped_boards_are_kept_apart_and_can_be_deleted_together(editor, site):
    for offset in range(1, 31):
        put_board(site, replace(NOISES, theme=f"Mine {offset}"), day(offset))
    put_board(site, day=day(1))

    own, _, spare = editor.get("/drafts").text.partition("Shipped boards that yours displaced (31)")
    assert own.count('name="draft"') == 1 and "Mine 1" in own and "All drafts (1)" in editor.get("").text

    question = editor.post("/drafts/delete", draft=re.findall(r'name="draft" value="(\d+)"', spare))
    assert "Deleted 31 drafts" in editor.agree(question).text
    assert [draft.board.theme for draft in read(site, drafts.find)] == ["Mine 1"]


def test_a_title_that_joins_another_theme_shows_its_reach_first(editor, site, new_client):
    put_board(site, replace(NOISES, theme="Din"), day(-1))
    charged = Player(new_client(), day(-1))
    charged.trace("BOWL")
    editor.uphold("BOWL")
    editor.uphold("BLANK", day(-1))

    question = editor.change_day(TODAY, "title", title="DIN!")

    for fact in ("1 other published board", "fit this board: BOWL", "fit those: BLANK", "refund 1 game"):
        assert fact in words_on(question)
    assert charged.game["score"] == 85 and board_on(site, TODAY).board.theme == NOISES.theme
    editor.agree(question)
    assert charged.game["score"] == 100 and "BLANK" not in board_on(site, TODAY).board.decoys
