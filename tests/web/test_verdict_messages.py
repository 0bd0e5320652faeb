from datetime import date

import pytest

from crumble import lexicon
from crumble.archive.shipped import shipped_board
from crumble.engine.game import Verdict, replay
from crumble.engine.play import Outcome
from crumble.web.verdict_messages import message_for
from tests.helpers.playing import NOISES, Player, paths_for


def message_for_stray(letters):
    game = replay(NOISES)
    return message_for(game, Outcome(Verdict.NOT_A_WORD, game, letters), by_link=False)


def test_a_real_word_is_told_from_gibberish_without_loading_the_word_list(monkeypatch):
    monkeypatch.setattr(lexicon, "crossword_words", None)

    assert message_for_stray("SLOE") == "SLOE is a word, but not one in play today. Free."
    assert message_for_stray("SLOEX") == "SLOEX is not in our list. Free."


@pytest.mark.parametrize("barred", [lexicon.offensive_words, lexicon.unsuitable_words])
def test_no_barred_word_is_repeated_or_called_a_word(barred):
    said = {message_for_stray(word) for word in barred() if 4 <= len(word) <= 7}

    assert said == {"That is not in our list. Free."}


def test_a_word_that_only_loose_ends_bars_is_named_when_it_is_part_of_the_puzzle():
    game = replay(NOISES)

    assert (
        message_for(game, Outcome(Verdict.ALREADY_FOUND, game, "PYGMY"), by_link=False)
        == "PYGMY is already found. Free."
    )


def test_a_held_word_is_said_to_be_ready_once_its_turn_comes(player):
    player.trace("CRASH")
    too_soon = player.trace("RUMBLE")
    in_time = player.trace("SPLASH")

    assert (too_soon["message"], too_soon["game"]["ready"]) == ("RUMBLE crumbles!", [])
    assert in_time["message"] == "SPLASH crumbles! Now you can take CRASH."
    assert in_time["game"]["ready"] == ["CRASH"]


def test_a_paid_number_is_said_to_wait_and_then_to_be_back(client):
    day = date(2026, 2, 16)
    player = Player(client, day, shipped_board(day))
    player.hint()

    reply = player.trace("GUITAR")
    assert (reply["game"]["hint"], reply["game"]["hint_waiting"]) == ([], True)
    assert "will return" in reply["message"]

    while reply["game"]["hint_waiting"]:
        while player.hint()["verdict"] == "hint":
            pass
        reply = player.send("trace", turn=player.game["turn"], path=player.game["hint"]).json()
    assert ("Your hint is back" in reply["message"], len(reply["game"]["hint"])) == (True, 1)


@pytest.mark.parametrize(
    ("resent", "told"), [("BOWL", "BOWL is a decoy. −15 points, charged once."), ("BLANK", None)]
)
def test_a_move_sent_again_is_told_its_verdict_only_if_it_was_the_one_played(player, resent, told):
    path = paths_for(NOISES.rows, resent)[0]
    player.trace("BOWL")
    player.trace("RUMBLE")

    refused = player.send("trace", turn=0, path=path).json()

    assert (refused["played"] and refused["played"]["message"], refused["game"]["turn"]) == (told, 2)
