import json

import pytest

from crumble.engine.answers import Answer
from crumble.errors import Refusal
from crumble.storage.stored_boards import Shows
from tests.helpers.class_boards import board_of, spanish
from tests.helpers.playing import NOISES, Player, put_board, solution
from tests.helpers.shared_links import put_link


def player_on(site, client, board, **choices):
    return Player(client, put_link(site, board, **choices).code, board)


def everything_sent(client, player):
    page = client.get(player.url.replace("/api/games", "/play")).text
    return page + json.dumps(player.game, ensure_ascii=False)


@pytest.mark.parametrize("shows", Shows)
def test_nothing_unfound_is_sent_but_what_the_maker_chose(site, client, shows):
    player = player_on(site, client, spanish(), shows=shows)

    sent = everything_sent(client, player)

    assert ("tomorrow" in sent, "mañana" in sent) == (shows is Shows.CLUES, shows is Shows.WORDS)
    assert [slot["word"] for slot in player.game["slots"]] == [None] * 5
    assert sorted(slot["breaks"] for slot in player.game["slots"]) == [[], [], [], [2], [3]]


def test_the_word_list_is_in_the_alphabets_order_and_not_the_slots(site, client):
    game = player_on(site, client, spanish(), shows=Shows.WORDS).game

    assert game["word_list"] == ["años", "el niño", "mañana", "¿qué tal?", "sí"]


def test_a_word_is_as_it_was_written_in_verdicts_results_and_exports(site, client):
    board = spanish()
    player = player_on(site, client, board, shows=Shows.NEITHER)
    word, path = solution(board)[0]
    assert player.game["rows"] == list(board.rows)

    reply = player.send("trace", turn=0, path=path).json()
    finished = player.finish()

    written = board.written(word)
    assert (reply["word"], reply["message"]) == (written, f"{written} crumbles!")
    assert {slot["word"]: slot["clue"] for slot in finished["slots"]}["el niño"] == "the boy"
    steps = client.get(f"{player.url}/result").json()["steps"]
    assert sorted(step["word"] for step in steps) == sorted(board.written_words)
    [game] = client.get("/api/progress/export").json()["games"]
    assert game["moves"][0] == {"verdict": "cleared", "word": written, "tiles": [list(cell) for cell in path]}


def test_with_no_decoys_a_wrong_word_is_not_one_of_yours(site, client):
    player = player_on(site, client, NOISES, no_decoys=True)

    said = {player.trace(word)["message"] for word in ("BOWL", "CP")}

    assert said == {"Not one of your words on this board. Free."}


def test_an_answer_is_named_even_if_it_is_rude_in_english_and_may_be_alone_on_its_board(site, client):
    reply = player_on(site, client, board_of("dick")).trace("DICK")

    assert (reply["message"], reply["game"]["finished"]) == ("dick crumbles!", True)


@pytest.mark.parametrize(("typed", "shown"), [("FUß, DOG", ["dog", "fuß"]), ("April, dog", ["April", "dog"])])
def test_small_letters_lower_only_a_list_that_was_all_in_capitals(site, client, typed, shown):
    player = player_on(site, client, board_of(typed), shows=Shows.WORDS, small_letters=True)

    assert player.game["word_list"] == shown


def test_a_day_takes_written_forms_but_no_other_shape_and_shows_no_clue(site, client):
    with pytest.raises(Refusal, match="Share this one by link"):
        put_board(site, spanish())
    put_board(site, NOISES.with_answers([Answer("RUM BLE", "Low")]))

    assert not any(slot["clue"] for slot in Player(client).game["slots"])
    assert Player(client).trace("RUMBLE")["word"] == "RUM BLE"
