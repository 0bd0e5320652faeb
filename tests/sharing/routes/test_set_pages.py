import html
import itertools
import re

import pytest

from crumble.engine.answers import Answer
from crumble.owners import Owner
from crumble.services.desk import board_orders, maker_limits
from crumble.storage.desk import drafts, jobs
from tests.helpers.desk import read, words_on
from tests.helpers.forms import submit
from tests.helpers.makers import signed_in_maker
from tests.helpers.servers import wait_until

PLANETS = (
    "Week 3 spellings\n1. Mercury\n2. Venus\n3. Earth\n4. Mars\nJupiter, Saturn, Uranus, Neptune, Sun, I"
)
FRUIT = "apple pear plum banana cherry kiwi"


@pytest.fixture(autouse=True)
def known_seeds(monkeypatch):
    monkeypatch.setattr(board_orders, "new_seed", itertools.count().__next__)


def finished(site, maker, page):
    wait_until(lambda: all(job.is_over for job in read(site, jobs.find)), "the set")
    return maker.client.get(page.url)


def press_make(maker, page, **changes):
    return submit(maker.client, page, "/admin/sets", **changes)


def make(site, maker, **form):
    return finished(site, maker, press_make(maker, maker.post("/sets/new", **form)))


def makers_drafts(site):
    return [draft for draft in read(site, drafts.find) if draft.owner.is_maker]


def link_to(page, label):
    return html.unescape(re.search(rf'href="([^"]+)">{label}<', page.text)[1])


def test_a_plan_says_what_is_left_out_and_stores_nothing(site, maker):
    said = words_on(maker.post("/sets/new", theme="Planets", words=PLANETS))

    assert "9 words will go on 2 boards" in said
    assert "“I” is left out, as it is too short to trace" in said
    assert "Week 3 spellings Left out, as it is the title" in said
    assert read(site, jobs.find) == []


def test_a_list_becomes_drafts_that_go_to_be_shared_in_order_with_no_review(site, maker):
    page = make(site, maker, theme="Planets & more", words=PLANETS)

    second, first = makers_drafts(site)
    assert link_to(page, "Share by link") == (
        f"/admin/links/new?draft={first.id}&draft={second.id}&no_decoys=on&title=Planets+%26+more"
    )
    assert len({*first.board.words, *second.board.words}) == 9
    assert all(
        each.reviewed and each.owner == Owner("maker") and not each.board.decoys for each in (first, second)
    )


def test_a_set_with_decoys_is_reviewed_board_by_board_before_it_is_shared(site, maker):
    page = make(site, maker, words=PLANETS, decoys="on")

    assert "Share by link" not in page.text
    page = maker.client.get(link_to(page, "Review board 1"))

    for number in (1, 2):
        assert f"This is board {number} in a set of 2" in words_on(page)
        page = submit(maker.client, page)

    assert "2 boards, played in turn" in page.text and 'name="no_decoys">' in page.text
    assert all(draft.board.decoys for draft in makers_drafts(site))


def test_what_is_made_is_the_sheet_as_it_was_corrected(site, maker):
    page = maker.post("/sets/new", words="dog\tperro\ncat\tgatto\ncow\tvaca")
    changes = {"role-0-0": "clues", "role-0-1": "words", "cell-0-1-1": "gato", "use-0-2": None}

    finished(site, maker, press_make(maker, page, **changes, **{"cell-0-3-1": "el ñu"}))

    [draft] = makers_drafts(site)
    assert set(draft.board.answers.values()) == {
        Answer("perro", "dog"),
        Answer("gato", "cat"),
        Answer("el ñu"),
    }


def test_a_list_that_was_changed_is_shown_again_before_it_is_made(site, maker):
    page = press_make(maker, maker.post("/sets/new", words=FRUIT), words="sea lion, walrus")
    assert "2 words will go on 1 board" in words_on(page) and read(site, jobs.find) == []

    finished(site, maker, press_make(maker, page))

    assert set(makers_drafts(site)[0].board.written_words) == {"sea lion", "walrus"}


def test_an_uploaded_list_that_cannot_fill_a_day_is_offered_a_link(site, maker):
    page = maker.upload({"term.csv": b'theme,words\nPlants,"photosynthesis, carbon dioxide, sap"'})
    assert "Put the whole file on a link" in page.text

    finished(site, maker, press_make(maker, submit(maker.client, page, "/admin/sets/from-upload", link="0")))

    [draft] = makers_drafts(site)
    assert draft.board.theme == "Plants"
    assert set(draft.board.written_words) == {"photosynthesis", "carbon dioxide", "sap"}


def test_a_plan_sent_twice_makes_one_set(site, maker):
    plan = maker.post("/sets/new", words=FRUIT)

    first, second = press_make(maker, plan), press_make(maker, plan)
    finished(site, maker, second)

    assert first.url == second.url and len(makers_drafts(site)) == 1


def test_a_refused_list_is_given_back(maker):
    page = maker.post("/sets/new", theme="<b>Short</b>", words="a, I")

    assert page.status_code == 422 and "no words that can be answers" in page.text
    assert "a, I</textarea>" in page.text and "&lt;b&gt;Short" in page.text


def test_a_set_is_refused_if_the_maker_has_no_room_for_all_its_drafts(site, maker, monkeypatch):
    monkeypatch.setattr(maker_limits, "MAX_DRAFTS", 1)

    page = press_make(maker, maker.post("/sets/new", words=PLANETS))

    assert "at most 1 drafts" in words_on(page) and read(site, jobs.find) == []


def test_a_set_can_be_made_again_and_outlives_a_deleted_board_but_is_only_its_owners(site, maker, new_client):
    page = make(site, maker, words=PLANETS)
    again, other = (
        link_to(page, "Change the list, or try again"),
        signed_in_maker(site, new_client(), "Other"),
    )
    second, first = makers_drafts(site)

    maker.post(f"/drafts/{first.id}/delete")

    assert f"?draft={second.id}&no_decoys" in link_to(maker.client.get(page.url), "Share by link")
    assert "Neptune\nSun\nI</textarea>" in maker.client.get(again).text
    assert [other.client.get(url).status_code for url in (page.url, again)] == [404, 404]
    assert maker.client.post(f"{page.url}/choose/0", data={"csrf": maker.csrf}).status_code == 404


def make_again(site, maker, form_url, **changes):
    sheet = submit(maker.client, maker.client.get(form_url), "/admin/sets/new", **changes)
    return finished(site, maker, press_make(maker, sheet))


def test_entries_that_no_board_could_hold_come_back_as_written_and_in_their_places(site, maker):
    rows = f"gato\tcat\ny\tand\nVitamina b12\ta vitamin\npez\t{'a fish ' * 30}to eat\nperro\tdog\n"
    page = make(site, maker, words=rows)
    [draft] = makers_drafts(site)

    assert set(draft.board.written_words) == {"gato", "perro"}
    assert "Left out: y, Vitamina b12, pez" in words_on(page)
    for url in (link_to(page, "Change the list, or try again"), f"/admin/sets/new?draft={draft.id}"):
        assert f"{rows}</textarea>" in maker.client.get(url).text


def test_sharing_a_set_is_the_last_of_its_steps(site, maker):
    page = make(site, maker, words=FRUIT)

    assert '<li aria-current="step">Share</li>' in maker.client.get(link_to(page, "Share by link")).text


def test_a_corrected_set_takes_the_place_of_the_old_one_with_its_rulings(site, maker):
    make(site, maker, words=PLANETS, decoys="on")
    old = next(draft for draft in makers_drafts(site) if draft.board.decoys)
    word = min(old.board.decoys)
    maker.send(f"/drafts/{old.id}/mark", word=word, fits=True)
    maker.post(f"/drafts/{old.id}/byline", byline="Class 4", note="")

    make_again(site, maker, f"/admin/make?draft={old.id}", words="Mercury, Venus, Earth, Mars, Pluto")

    [new] = makers_drafts(site)
    assert "PLUTO" in new.board.words and (new.rulings, new.board.byline) == ({word: True}, "Class 4")


@pytest.mark.parametrize(("words", "kept"), [("apple, pear, lemon", 1), ("sea lion, walrus", 2)])
def test_trying_again_keeps_the_old_set_only_beside_another_list(site, maker, words, kept):
    page = make(site, maker, words=FRUIT)

    make_again(site, maker, link_to(page, "Change the list, or try again"), words=words)

    assert len(makers_drafts(site)) == kept
