"""Sharing boards by link at the desk, and reading the results."""

import csv
import io
import re
from dataclasses import replace

import pytest

from crumble.making.set_plans import MOST_BOARDS_IN_A_SET
from crumble.owners import ADMINS
from crumble.sharing.services import class_results, own_links
from crumble.sharing.storage import entrants
from crumble.sharing.storage import links as link_store
from crumble.storage.desk import drafts
from crumble.storage.desk.refunds import forgive
from tests.helpers.desk import log_of, read, words_on
from tests.helpers.forms import submit
from tests.helpers.playing import NOISES, Player, wait_for
from tests.helpers.shared_links import ECHOES, pupil, put_drafts, put_link


def links(site):
    return read(site, link_store.find)


def table_of(editor, link):
    text = editor.get(f"/links/{link.id}/results.csv").content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def name_page(editor, link):
    return re.search(r'href="/admin([^"]+/names/\d+)"', editor.get(f"/links/{link.id}/results").text)[1]


def edit(editor, link, **fields):
    return editor.post(f"/links/{link.id}/choices", title=link.title, **fields)


@pytest.fixture
def link(site):
    return put_link(site, NOISES, ECHOES, title="Week 12", asks_names=True)


def test_drafts_become_one_link_in_the_order_given(site, editor, client):
    form = editor.get("/links/new", draft=put_drafts(site, NOISES, ECHOES)[::-1], title="Week 12")

    page = submit(editor.client, form, names="on")

    [link] = links(site)
    assert (link.title, link.asks_names, link.no_decoys) == ("Week 12", True, False)
    assert f'value="http://testserver/play/{link.code}"' in page.text
    assert [Player(client, code).game["theme"] for code in (link.code, f"{link.code}-2")] == [
        "Echoes",
        NOISES.theme,
    ]
    assert not [draft for draft in read(site, drafts.find) if not draft.spare]
    assert log_of(site)[0] == "Editor: Shared “Week 12” by link."


def test_a_form_sent_twice_makes_one_link(site, editor):
    form = editor.get("/links/new", draft=put_drafts(site))

    first, second = submit(editor.client, form), submit(editor.client, form)

    assert first.url == second.url
    assert len(links(site)) == 1


def test_a_board_that_nobody_has_reviewed_can_be_shared_only_with_no_decoys(site, editor):
    form = editor.get("/links/new", draft=put_drafts(site, reviewed=False))

    refused = submit(editor.client, form, title="Typed with care")

    assert "needs its decoys confirmed first" in refused.text
    assert links(site) == []
    submit(editor.client, refused, no_decoys="on").raise_for_status()
    assert [(link.title, link.no_decoys) for link in links(site)] == [("Typed with care", True)]


def test_a_set_past_the_limit_is_refused(site, editor):
    ids = put_drafts(site, *(replace(NOISES, theme=f"Part {n}") for n in range(MOST_BOARDS_IN_A_SET + 1)))

    assert f"at most {len(ids) - 1} boards, and that is {len(ids)}" in editor.post("/links", draft=ids).text
    editor.post("/links", draft=ids[1:]).raise_for_status()
    assert (
        Player(editor.client, f"{links(site)[0].code}-{len(ids) - 1}").game["theme"] == f"Part {len(ids) - 1}"
    )


def test_a_link_past_the_limit_is_refused_and_its_draft_kept(site, editor, link, monkeypatch):
    monkeypatch.setattr(own_links, "MOST_LINKS", 1)
    [draft_id] = put_drafts(site)

    assert "You can keep at most 1 links" in editor.post("/links", draft=draft_id).text
    assert read(site, lambda db: drafts.by_id(db, draft_id, ADMINS))


def test_a_link_can_be_closed_and_opened_again(editor, client, link):
    assert "This link is closed" in editor.post(f"/links/{link.id}/close").text
    assert client.get(f"/play/{link.code}-2").status_code == 404

    editor.post(f"/links/{link.id}/open")

    assert client.get(f"/play/{link.code}-2").status_code == 200


def test_a_new_code_asked_for_twice_is_made_once(site, editor, client, link):
    question = editor.post(f"/links/{link.id}/new-code", old_code=link.code)
    editor.agree(question)
    [renewed] = links(site)

    editor.agree(question)

    assert links(site) == [renewed]
    assert [client.get(f"/api/games/{each.code}-2").status_code for each in (link, renewed)] == [404, 200]


def test_the_same_boards_can_go_to_another_group(site, editor, client, link):
    pupil(client, link, "Ana").finish()

    submit(editor.client, editor.post(f"/links/{link.id}/copy"))

    again, _ = links(site)
    assert (again.title, again.asks_names, again.code != link.code) == ("Week 12", True, True)
    assert Player(client, f"{again.code}-2").game["theme"] == "Echoes"
    assert [len(table_of(editor, each)) for each in (link, again)] == [1, 0]


def test_deleting_a_link_takes_all_its_games_and_no_others(
    site, editor, client, new_client, link, monkeypatch
):
    monkeypatch.setattr(own_links, "GAMES_A_STEP", 2)
    other = put_link(site)
    for each in [client, *(new_client() for _ in range(4))]:
        pupil(each, link, "Sam").trace("BOWL")
    Player(client, link.code).send("appeals", word="BOWL").raise_for_status()
    Player(client).hint()
    Player(client, other.code).hint()

    question = editor.post(f"/links/{link.id}/delete")
    assert "It has 5 players" in question.text
    assert client.get(f"/play/{link.code}").status_code == 200
    editor.agree(question)

    assert links(site) == [other]
    assert read(site, lambda db: entrants.count(db, link.id)) == 0
    assert [game["moves"] and "kept" for game in client.get("/api/progress/export").json()["games"]] == [
        "kept"
    ] * 2


def test_results_tell_who_has_begun_and_what_was_hard(site, editor, new_client, link):
    ben, ana = pupil(new_client(), link, "ben"), pupil(new_client(), link, "Ana")
    pupil(new_client(), link, "Cy")
    for word in ("BOWL", "BLANK"):
        ben.trace(word)
    ana.trace("BOWL")
    ana.hint()
    ana.hint()
    ana.finish()
    Player(ana.client, f"{link.code}-2", ECHOES).finish()

    page, rows = words_on(editor.get(f"/links/{link.id}/results")), table_of(editor, link)

    hinted = rows[0]["words that needed hints"]
    assert hinted in NOISES.words
    assert "Players 3 Finished 1 Average total 155 Hints 2" in page
    assert f"Ana Finished 155 55 100 2 {hinted} 1 BOWL" in page
    assert "ben Playing – 0 of 7 words – 0 2 BOWL, BLANK" in page
    assert (
        f"Words that needed hints {hinted} 1 player Decoys that caught most BOWL 2 players BLANK 1 player"
        in page
    )
    assert [
        [row[name] for name in ("name", "state", "finished", "score", "board 2", "decoys")] for row in rows
    ] == [
        ["Ana", "finished", "2026-03-14 09:00", "155", "100", "1"],
        ["ben", "playing", "", "", "", "2"],
        ["Cy", "joined", "", "", "", "0"],
    ]
    assert rows[0]["time zone"] == "UTC"
    assert "3 players" in words_on(editor.get("/links"))


def test_a_refunded_decoy_leaves_the_results(site, editor, client, link):
    ana = pupil(client, link, "Ana")
    ana.trace("BOWL")
    ana.finish()

    wait_for(site.database.write(lambda db: forgive(db, link_store.boards_of(db, link.id), ["BOWL"])))

    assert [(row["score"], row["decoys"]) for row in table_of(editor, link)] == [("100", "0")]


@pytest.mark.parametrize("cell", ["'=1+1", "'007", "Team 2", "<b>Jo</b>", 'Jo "J", B'])
def test_a_name_stays_text_on_the_page_and_in_a_spreadsheet(editor, client, link, cell):
    pupil(client, link, name := cell.removeprefix("'"))

    assert [row["name"] for row in table_of(editor, link)] == [cell]
    for page in (editor.get(f"/links/{link.id}/results"), client.get(f"/play/{link.code}")):
        assert name in words_on(page)


def test_a_removed_name_is_gone_from_everywhere_and_its_game_stays(site, editor, client, link):
    pupil(client, link, "Rudeword").finish()
    path = name_page(editor, link) + "/remove"

    page = editor.agree(editor.post(path))

    asked_again = client.get(f"/play/{link.code}")
    assert "Rudeword" not in page.text + asked_again.text + str(log_of(site))
    assert [(row["name"], row["score"]) for row in table_of(editor, link)] == [("Player 1", "100")]
    assert "carry on where you were" in asked_again.text
    assert pupil(client, link, "Rudi").game["finished"]


def test_the_download_has_the_players_that_the_page_leaves_out(site, editor, new_client, monkeypatch):
    monkeypatch.setattr(class_results, "PLAYERS_ON_THE_PAGE", 3)
    monkeypatch.setattr(class_results, "PLAYERS_A_QUERY", 2)
    link = put_link(site)
    for _ in range(5):
        Player(new_client(), link.code).hint()

    assert "The download has the other 2 too" in editor.get(f"/links/{link.id}/results").text
    assert [(row["name"], row["hints"]) for row in table_of(editor, link)] == [
        (f"Player {n}", "1") for n in range(1, 6)
    ]
    assert "1 board · 5 players" in words_on(editor.get("/links"))


def test_the_owner_can_mend_a_name_and_the_log_keeps_neither(site, editor, client, link):
    pupil(client, link, "Anq").finish()
    form = editor.get(name_page(editor, link))

    assert "Give a first name" in submit(editor.client, form, name="\u3164").text
    submit(editor.client, form, name="Ana")

    assert [(row["name"], row["score"]) for row in table_of(editor, link)] == [("Ana", "100")]
    assert client.get(f"/api/shared/{link.code}").json()["name"] == "Ana"
    assert log_of(site)[0] == "Editor: Changed a name on the link “Week 12”."


def test_a_links_title_and_choices_reach_a_game_that_is_under_way(site, editor, client, link):
    ana = pupil(client, link, "Ana")
    ana.hint()
    form = editor.get(f"/links/{link.id}/choices")

    submit(editor.client, form, title="Week 13", shows="words", letters="small")

    assert (ana.game["hints"], ana.game["word_list"]) == (1, sorted(map(str.lower, NOISES.words)))
    assert ">Week 13</h1>" in client.get(f"/play/{link.code}").text
    assert [(each.code, each.asks_names, each.no_decoys) for each in links(site)] == [
        (link.code, True, False)
    ]


def test_small_letters_leave_the_words_as_written_for_later(site, editor, client, link):
    ana = pupil(client, link, "Ana")
    edit(editor, link, shows="words", letters="small")
    assert ana.game["word_list"][0] == "boom"

    editor.post(f"/links/{link.id}/copy")
    edit(editor, link, shows="words", letters="capitals")

    assert ana.game["word_list"] == sorted(NOISES.words)
    assert {tuple(draft.board.written_words) for draft in read(site, drafts.find) if not draft.spare} == {
        NOISES.words
    }


def test_turning_decoys_off_refunds_them_for_good(editor, client, link):
    ana = pupil(client, link, "Ana")
    ana.trace("BOWL")
    ana.finish()

    edit(editor, link, no_decoys="on").raise_for_status()

    assert "Players have begun with no decoys" in edit(editor, link).text
    assert [(row["name"], row["score"]) for row in table_of(editor, link)] == [("Ana", "100")]
    assert Player(client, f"{link.code}-2", ECHOES).trace("BOWL")["cost"] == 0


def test_decoys_can_be_turned_on_before_anyone_has_begun(site, editor, client):
    link = put_link(site, no_decoys=True)

    assert "Decoys cost points" in edit(editor, link).text

    assert Player(client, link.code).trace("BOWL")["cost"] == 15
    assert client.get("/api/refunds").json()["refunds"] == []


def test_sharing_again_with_decoys_brings_them_back(site, editor, client):
    form = editor.post(f"/links/{put_link(site, no_decoys=True).id}/copy")

    page = submit(editor.client, form, no_decoys="")

    assert "Decoys cost points" in page.text
    again = links(site)[0]
    assert read(site, lambda db: link_store.boards_of(db, again.id))[0].board == NOISES


def test_decoys_that_nobody_has_reviewed_are_never_turned_on(site, editor):
    editor.post("/links", draft=put_drafts(site, reviewed=False), no_decoys="on")
    [link] = links(site)

    assert "Nobody has reviewed these decoys" in edit(editor, link).text
    assert (
        "confirmed first" in submit(editor.client, editor.post(f"/links/{link.id}/copy"), no_decoys="").text
    )


def test_a_set_is_one_line_in_drafts_and_is_shared_in_its_own_order(site, editor, client, link):
    for _ in range(2):
        editor.post(f"/links/{link.id}/copy")
    listed = editor.get("/drafts").text
    [ticked] = re.findall(r'name="draft" value="([\d ]+)"', listed.partition('<details class="fold"')[0])

    submit(editor.client, editor.post("/drafts/share", draft=ticked))

    code = links(site)[0].code
    assert "Set of 2" in listed
    assert [Player(client, each).game["theme"] for each in (code, f"{code}-2")] == [NOISES.theme, "Echoes"]
