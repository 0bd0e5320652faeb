"""Boards shared by link, as their players meet them."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from crumble.engine import hints
from crumble.owners import ADMINS
from crumble.services.recounting import recount
from crumble.sharing.services import entrants, progress
from crumble.sharing.services.class_results import results_of
from crumble.sharing.services.own_links import renew_code, set_closed
from crumble.storage.stored_boards import Shows
from tests.helpers.desk import EDITOR, words_on
from tests.helpers.histories import export
from tests.helpers.histories import link as link_devices
from tests.helpers.playing import NOISES, TODAY, Player, wait_for
from tests.helpers.shared_links import ECHOES, give_name, pupil, put_link, start_afresh

WRONG = "BCDFGHJKLMNP"


@pytest.fixture
def link(site):
    return put_link(site, ECHOES)


@pytest.fixture
def class_link(site):
    return put_link(site, NOISES, ECHOES, title="Week 12", asks_names=True)


def results(site, link):
    players = wait_for(results_of(site, link.id, ADMINS, None)).players
    return [(player.label, player.scores, len(player.hinted)) for player in players]


def test_a_code_is_long_and_has_no_letters_that_spell_words(site):
    codes = {put_link(site).code for _ in range(5)}

    assert len(codes) == 5
    assert all(re.fullmatch("[B-DF-HJ-NP-TV-Z]{12}", code) for code in codes)


def test_a_link_gives_the_same_replies_as_a_day_with_the_same_board(site, new_client):
    def replies(player):
        made = [player.trace("BOWL"), player.trace("CRASH"), player.trace("CROW"), player.hint()]
        made += [{"game": player.finish()}]
        for reply in made:
            for name in ("date", "number", "code", "board_id", "name_id"):
                reply["game"].pop(name, None)
        appealed = player.send("appeals", word="BOWL").json()
        return made, appealed, player.client.get(f"{player.url}/result").json()

    assert replies(Player(new_client(), put_link(site).code)) == replies(Player(new_client()))


def test_a_shared_board_has_no_number_and_asks_not_to_be_indexed(client, link):
    game, page = Player(client, link.code).game, client.get(f"/play/{link.code}")

    assert (game["date"], game["number"], game["code"]) == (None, None, link.code)
    assert page.headers["x-robots-tag"] == "noindex"
    assert '<meta name="robots" content="noindex">' in page.text
    assert "Echoes" in page.text
    assert not re.search(r"No\. |None", page.text)


@pytest.mark.parametrize("retype", [str.lower, lambda code: "-".join(re.findall("....", code)), "{}.".format])
def test_a_code_may_be_typed_as_people_type(client, link, retype):
    assert client.get(f"/api/games/{retype(link.code)}").json()["code"] == link.code
    assert client.get(f"/play/{retype(link.code)}").status_code == 200


def test_a_shared_game_is_in_no_public_list_and_no_stats(client, link):
    asked = [
        "/api/stats",
        "/api/archive",
        "/api/archive?q=Echoes",
        "/api/archive?state=finished",
        "/api/today",
    ]
    before = [client.get(path).json() for path in asked]

    Player(client, link.code, ECHOES).finish()

    assert [client.get(path).json() for path in asked] == before


def test_a_closed_link_and_a_wrong_one_get_the_same_plain_page(site, client, link):
    player = Player(client, link.code, ECHOES)
    player.hint()
    wait_for(set_closed(site, EDITOR, link.id, closed=True))

    closed, wrong = client.get(f"/play/{link.code}"), client.get(f"/play/{WRONG}")

    assert (closed.status_code, closed.text) == (wrong.status_code, wrong.text)
    assert (closed.status_code, "This link is not open" in closed.text) == (404, True)
    assert player.send("hint", turn=1).status_code == 404
    wait_for(set_closed(site, EDITOR, link.id, closed=False))
    assert player.game["hints"] == 1


def test_guessing_is_throttled_but_not_for_those_who_have_begun(client, new_client, link, clock, monkeypatch):
    monkeypatch.setattr(progress, "WRONG_CODES", 3)
    Player(client, link.code).hint()
    guesser = new_client()

    same_slip = [guesser.get(f"/play/{WRONG}").status_code for _ in range(4)]
    guesses = [guesser.get(f"/api/games/{WRONG[:-1]}{last}").status_code for last in "QRS"]

    assert (same_slip, guesses) == ([404] * 4, [404, 404, 429])
    assert guesser.get(f"/play/{link.code}").status_code == 429
    assert client.get(f"/play/{link.code}").status_code == 200
    clock.advance(minutes=16)
    assert guesser.get(f"/play/{link.code}").status_code == 200


def test_with_no_decoys_every_word_is_free_and_the_page_says_so(site, client):
    link = put_link(site, no_decoys=True)

    replies = [Player(client, link.code).trace(word) for word in ("BOWL", "BLANK")]

    assert [(reply["cost"], reply["game"]["turn"]) for reply in replies] == [(0, 0), (0, 0)]
    assert replies[0]["message"] == "Not one of your words on this board. Free."
    assert "No decoys here" in client.get(f"/play/{link.code}").text


def test_a_set_is_played_in_turn(client, class_link):
    first, second = class_link.code, f"{class_link.code}-2"
    pupil(client, class_link, "Ana").finish()

    assert f'href="/play/{second}">Next board' in client.get(f"/play/{first}").text
    assert "Board 2 of 2" in client.get(f"/play/{second}").text
    Player(client, second, ECHOES).hint()
    Player(client, second, ECHOES).finish()
    assert "Board 1 100 Board 2 85 Total 185" in words_on(client.get(f"/play/{second}"))
    assert client.get(f"/play/{first}-3").status_code == 404


def test_the_rules_and_the_demo_lead_back_to_the_link(client, link):
    assert f'href="/how-to-play?board={link.code}"' in client.get(f"/play/{link.code}").text
    for path in ("/how-to-play", "/demo"):
        assert (
            f'href="/play/{link.code}">Back to your board'
            in client.get(path, params={"board": link.code}).text
        )


def test_a_name_is_asked_for_first_and_no_player_sees_another(client, new_client, class_link):
    pupil(new_client(), class_link, "Zebedee").finish()
    asking = client.get(f"/play/{class_link.code}")

    pupil(client, class_link, "Ana").finish()

    assert "will see your name" in asking.text
    assert "CPSLBG" not in asking.text
    paths = [f"/{start}/{class_link.code}" for start in ("play", "api/shared", "api/games")]
    paths += [f"/api/games/{class_link.code}/result", "/shared", "/api/progress/export"]
    assert "Zebedee" not in asking.text + "".join(client.get(path).raise_for_status().text for path in paths)


@pytest.mark.parametrize(
    ("name", "reason"),
    [(" \u200b\0", "Give a first name"), ("\u3164", "Give a first name"), ("x" * 17, "16 letters")],
)
def test_an_empty_or_long_name_is_refused(client, class_link, name, reason):
    assert reason in give_name(client, class_link, name).json()["detail"]


def test_a_link_that_does_not_ask_for_names_stores_none(client, link):
    assert give_name(client, link, "Ana").status_code == 422


def test_a_full_link_refuses_a_new_name_but_not_an_old_one(client, new_client, class_link, monkeypatch):
    monkeypatch.setattr(entrants, "MOST_NAMES", 2)
    for each in (client, new_client()):
        pupil(each, class_link, "Sam")

    assert "This link is full: it takes 2 names" in give_name(new_client(), class_link, "Jo").json()["detail"]
    assert give_name(client, class_link, "Sam B").json()["name"] == "Sam B"


def test_the_next_pupil_starts_afresh_and_the_last_result_stays(site, client, class_link):
    Player(client).hint()
    pupil(client, class_link, "Ana").finish()

    start_afresh(client, class_link)

    assert "Your first name or nickname" in client.get(f"/play/{class_link.code}").text
    assert pupil(client, class_link, "Ben").hint()["game"]["turn"] == 1
    assert results(site, class_link) == [("Ana", [100], 0), ("Ben", [], 1)]
    assert Player(client).game["hints"] == 1
    assert "Ana" not in str(export(client))


def test_a_late_copy_of_starting_afresh_leaves_the_next_pupil_alone(client, class_link):
    name_id = give_name(client, class_link, "Ana").json()["name_id"]
    start_afresh(client, class_link)
    pupil(client, class_link, "Ben")

    late = client.post(f"/api/shared/{class_link.code}/start-afresh", json={"name_id": name_id})

    assert late.json()["name"] == "Ben"


def test_shared_games_and_names_are_exported_linked_and_erased(site, client, new_client, class_link):
    pupil(client, class_link, "Ana").finish()
    laptop = new_client()
    Player(laptop).hint()

    link_devices(laptop, client)

    assert laptop.get(f"/api/shared/{class_link.code}").json()["name"] == "Ana"
    assert Player(laptop, class_link.code).game["finished"]
    assert sorted(str(game["date"]) for game in export(laptop)["games"]) == [str(TODAY), "None"]
    assert export(laptop)["shared_links"] == [{"title": "Week 12", "code": class_link.code, "name": "Ana"}]
    laptop.post("/api/progress/erase", json={"confirm": "erase"}).raise_for_status()
    assert results(site, class_link) == []
    assert not any(wait_for(recount(site, EDITOR)))


def test_a_player_finds_the_links_that_they_have_begun(client, link, class_link):
    client.get(f"/play/{link.code}")
    assert 'href="/shared"' not in client.get("/archive").text

    pupil(client, class_link, "Ana").finish()

    assert 'href="/shared"' in client.get("/archive").text
    page = client.get("/shared")
    assert f'href="/play/{class_link.code}-2">Week 12' in page.text
    assert "1 of 2 done" in page.text
    assert link.code not in page.text


def test_a_new_code_is_not_passed_on_to_those_who_had_the_old_one(site, client, link, clock):
    Player(client, link.code).hint()
    clock.advance(minutes=1)

    wait_for(renew_code(site, EDITOR, link.id, link.code, None))

    new_code = wait_for(results_of(site, link.id, ADMINS, None)).link.code
    assert client.get(f"/api/games/{link.code}").status_code == 404
    assert new_code not in "".join(
        client.get(path).text for path in ("/shared", "/api/shared", "/api/progress/export")
    )
    assert Player(client, new_code).game["hints"] == 1
    assert f'href="/play/{new_code}"' in client.get("/shared").text


def test_a_second_tabs_name_form_leaves_the_first_pupil_alone(site, client, class_link):
    pupil(client, class_link, "Ana").finish()

    stale = [
        client.post(f"/api/shared/{class_link.code}/name", json={"name": name}) for name in ("Ben", "Ana")
    ]

    assert [reply.status_code for reply in stale] == [409, 409]
    assert results(site, class_link) == [("Ana", [100], 0)]


def test_a_link_with_no_names_can_be_passed_round(site, client, link):
    Player(client, link.code, ECHOES).finish()
    assert "Next player" in client.get(f"/play/{link.code}").text.partition('class="result"')[2]

    start_afresh(client, link)
    Player(client, link.code, ECHOES).hint()

    assert results(site, link) == [("Player 1", [100], 0), ("Player 2", [], 1)]


def test_a_first_move_whose_reply_is_lost_is_played_once(site, client, link):
    first, again = (Player(client, link.code).send("hint", turn=0, name_id=0) for _ in range(2))

    assert (again.status_code, again.json()["played"]["game"]) == (409, first.json()["game"])
    assert results(site, link) == [("Player 1", [], 1)]


def test_a_first_move_that_is_overtaken_by_a_hand_over_charges_nobody(site, client, class_link, monkeypatch):
    ana, judge = pupil(client, class_link, "Ana"), hints.hint
    name_id = ana.game["name_id"]

    def hand_over_and_judge(game):
        monkeypatch.undo()
        with ThreadPoolExecutor() as other_tab:
            other_tab.submit(
                lambda: (start_afresh(client, class_link), pupil(client, class_link, "Ben"))
            ).result()
        return judge(game)

    monkeypatch.setattr(hints, "hint", hand_over_and_judge)

    assert ana.send("hint", turn=0, name_id=name_id).status_code == 409
    assert results(site, class_link) == [("Ana", [], 0), ("Ben", [], 0)]


@pytest.mark.parametrize(
    ("title", "choices", "shown"),
    [
        ("Class 4", {}, True),
        ("Class 4", {"no_decoys": True}, True),
        ("Class 4", {"no_decoys": True, "shows": Shows.WORDS}, False),
        ("Echoes!", {}, False),
    ],
)
def test_a_board_has_its_links_title_and_its_theme_too_if_it_is_played_by_that(
    site, client, title, choices, shown
):
    page = client.get(f"/play/{put_link(site, ECHOES, title=title, **choices).code}")

    assert f">{title}</h1>" in page.text and f"<title>{title} " in page.text
    assert ("Theme: Echoes" in words_on(page)) == shown
