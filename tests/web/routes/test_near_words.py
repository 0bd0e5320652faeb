"""A player is told that a word fits the theme only when someone has said so."""

from crumble import lexicon
from crumble.days.numbering import FIRST_DAY
from crumble.engine.board import Difficulty
from crumble.formats.board_file import read_board, write_board
from crumble.making.board_search import find_board
from crumble.making.orders import Order
from tests.helpers.desk import KITCHEN_FILE, file_of
from tests.helpers.playing import NOISES, Player, put_board
from tests.helpers.themes import TOOLS


def test_a_word_freed_by_nearness_is_said_only_to_cost_nothing(site, client):
    put_board(site, NOISES.sparing(["BOWL"]))
    player = Player(client)

    assert player.trace("BOWL")["message"] == "BOWL is not an answer, but costs nothing."
    assert "CROW fits the theme" in player.trace("CROW")["message"]
    assert player.game["score"] == 100


def test_a_made_board_says_that_only_the_listed_words_and_their_forms_fit():
    board = find_board(Order(TOOLS, Difficulty.TRICKY), 1)

    assert board.near == board.also_fits - lexicon.vocabulary().fitting(TOOLS.listed) != set()


def test_a_file_keeps_the_near_words_apart_from_those_that_the_editor_listed():
    worked_out = read_board(KITCHEN_FILE, FIRST_DAY).board
    listed = read_board(file_of(reviewed=False, board=worked_out, near=frozenset()), FIRST_DAY).board

    assert "PEEL" in worked_out.near and "PEEL" in listed.also_fits - listed.near
    assert read_board(write_board(worked_out).encode(), FIRST_DAY).board == worked_out
    assert "PEEL" in read_board(file_of(reviewed=False, board=worked_out), FIRST_DAY).board.near


def test_a_ruling_settles_a_near_word_either_way():
    board = NOISES.sparing(["MONK"])

    assert board.near == {"MONK"} and "MONK" in board.also_fits - board.decoys
    assert board.forgiving(["MONK"]) == NOISES.forgiving(["MONK"])
    assert board.charging(["MONK"]) == NOISES
