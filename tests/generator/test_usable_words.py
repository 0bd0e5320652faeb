from random import Random

import pytest

from crumble import lexicon
from crumble.engine import audit
from crumble.engine.board import Difficulty
from crumble.engine.word_finder import contacts_in, sightings
from crumble.errors import Refusal
from crumble.generator import Theme, generate
from crumble.generator.usable_words import left_out_notes, unusable
from tests.helpers.fair_boards import CAFE
from tests.helpers.lists import read_themes
from tests.helpers.playing import CASES, Player, paths_for, put_board, solution

INNOCENT = ["GRAPES", "SPICE", "POWER"]


def shop_board(difficulty=Difficulty.FAIR):
    theme = shop_theme()
    return generate(theme, difficulty, lexicon.vocabulary(), Random(0), required=INNOCENT)


def shop_theme():
    [row] = read_themes(
        (CASES / "word-lists" / "innocent-words.csv").read_bytes(),
        "themes.csv",
    ).rows
    return row.theme


def test_no_common_word_is_set_aside():
    vocabulary = lexicon.vocabulary()

    assert [word for word in vocabulary.common if unusable(word, vocabulary)] == []
    assert left_out_notes(shop_theme(), vocabulary) == []


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_board_spells_nothing_offensive_but_inside_its_answers(difficulty):
    vocabulary, board = lexicon.vocabulary(), shop_board(difficulty)
    route_of = {take.word: take.route for take in board.solver.longest_run()}
    contacts = contacts_in(board.size, [position.tiles for position in board.solver.reachable()])

    for word, route, _ in sightings(board.letters, contacts, vocabulary.trie):
        if word in vocabulary.offensive:
            [answer] = [answer for answer, tiles in route_of.items() if set(route) <= set(tiles)]
            assert word in answer or word in answer[::-1]
    assert set(INNOCENT) <= set(board.words)
    assert not (board.decoys | board.also_fits) & vocabulary.offensive
    assert audit.warnings(board, vocabulary) == []


def test_tracing_the_letters_inside_an_answer_is_neither_charged_nor_repeated(site, client):
    board = shop_board()
    put_board(site, board)
    player, replies = Player(client, board=board), {}

    for answer, _ in solution(board):
        for word in ("RAPE", "SPIC", "WOP"):
            if paths_for(player.game["rows"], word):
                replies[word] = player.trace(word)
        player.trace(answer)

    assert replies
    for word, reply in replies.items():
        assert (reply["verdict"], reply["word"]) == ("not_a_word", None)
        assert word not in reply["message"]
    assert player.game["score"] == 100


def test_a_long_phrase_is_set_aside_whole_and_the_refusal_suggests_commas():
    theme = Theme("Animals", ("POLAR BEAR", "LION"))

    assert "four to seven letters: POLAR BEAR" in left_out_notes(theme, lexicon.vocabulary())[0]
    with pytest.raises(Refusal, match=r"(?s)four to seven letters: POLAR BEAR.*put commas between them"):
        generate(theme, Difficulty.FAIR, lexicon.vocabulary(), Random(0))


def test_a_days_answers_may_be_phrases_and_have_accents():
    written = ["SEA LION", "CAFÉ", "RÂPÉ"]
    theme = Theme("Mixed", (*written, *CAFE.words))

    board = generate(theme, Difficulty.FAIR, lexicon.vocabulary(), Random(0), required=written)

    assert [board.written(word) for word in ("SEALION", "CAFÉ", "RÂPÉ")] == written
    assert "É" in board.letters
    assert "LION" in board.also_fits
    assert (audit.faults(board), audit.warnings(board, lexicon.vocabulary())) == ([], [])


def test_an_ordinary_phrase_is_not_refused_for_one_of_its_words():
    theme = Theme("Garden café", (*CAFE.words, "BLUE TIT"))

    board = generate(theme, Difficulty.GENTLE, lexicon.vocabulary(), Random(0), required=["BLUE TIT"])

    assert "BLUE TIT" in board.written_words
