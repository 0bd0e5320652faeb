import json
import subprocess
import sys
from dataclasses import replace

import pytest

from crumble import lexicon
from crumble.days.numbering import FIRST_DAY
from crumble.engine import audit
from crumble.engine.board import Board, Difficulty
from crumble.errors import Refusal
from crumble.formats.board_file import read_board, write_board
from crumble.lexicon.meanings.judgement import with_near_words
from crumble.making import board_search
from crumble.making.board_search import find_board
from crumble.making.orders import Order
from tests.helpers.desk import file_of
from tests.helpers.themes import TOOLS, theme_of


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_board_reaches_its_difficulty_with_no_decoy_that_is_near_the_theme(difficulty):
    board = find_board(Order(TOOLS, difficulty), 1)

    assert len(board.decoys) in difficulty.band
    assert board.decoys.isdisjoint(with_near_words(TOOLS).near)
    assert audit.warnings(board, lexicon.vocabulary()) == []


def test_words_ruled_to_be_decoys_are_charged_and_count_towards_the_difficulty():
    near = with_near_words(TOOLS).near

    board = find_board(Order(TOOLS, Difficulty.TRICKY, ruled_decoys=near), 1)

    assert len(board.decoys) in Difficulty.TRICKY.band and board.decoys & near


@pytest.mark.parametrize("others", [3, 2])
def test_a_word_that_the_answers_give_good_reason_to_free_is_never_charged(monkeypatch, others):
    seaside = theme_of("At the seaside", "sand waves bucket spade crab pier shell")
    decoys = frozenset(["SHORTS", *["SENATE", "WOULD", "JEALOUS"][:others]])
    searches = [decoys, frozenset(["SENATE", "WOULD", "JEALOUS"])]

    def found(*_, **__):
        return Board(seaside.title, (), seaside.words, decoys=searches.pop(0))

    monkeypatch.setattr(board_search, "generate", found)

    assert find_board(Order(seaside, Difficulty.GENTLE), 1).decoys == {"SENATE", "WOULD", "JEALOUS"}
    assert len(searches) == (others == 3), "it searches again only if too few decoys are left"


def test_another_difficulty_is_taken_only_when_any_will_do(monkeypatch):
    def only_fair(theme, difficulty, *rest, generate=board_search.generate, **options):
        if difficulty is not Difficulty.FAIR:
            raise Refusal(f"No {difficulty} board.")
        return generate(theme, difficulty, *rest, **options)

    monkeypatch.setattr(board_search, "generate", only_fair)
    order = Order(TOOLS, Difficulty.TRICKY)

    assert find_board(replace(order, any_difficulty=True), 1).difficulty is Difficulty.FAIR
    with pytest.raises(Refusal, match="No tricky board"):
        find_board(order, 1)


def test_an_order_stored_by_the_first_release_still_loads():
    theme = {"title": "Tools", "words": list(TOOLS.words), "also_fits": [], "day": None, "months": []}

    order = Order.from_json({"theme": theme, "difficulty": "fair", "required": [], "seeds": [1]})

    assert order == Order(TOOLS, Difficulty.FAIR, seeds=(1,))


def test_a_board_file_with_no_decoys_frees_near_words_and_one_that_lists_them_stands():
    listed = read_board(file_of(also_fits=frozenset(), decoys=frozenset(["HORN"])), FIRST_DAY).board
    worked_out = read_board(file_of(reviewed=False, also_fits=frozenset()), FIRST_DAY).board

    assert "HORN" in worked_out.also_fits and "HORN" not in worked_out.decoys
    assert (listed.decoys, listed.also_fits) == ({"HORN"}, set())


def test_a_board_file_whose_theme_cannot_be_judged_says_so():
    board = find_board(Order(TOOLS, Difficulty.FAIR), 1)
    odd = json.loads(write_board(board, reviewed=False))
    # Every letter moves one on, which keeps the grid clearable and makes its words nonsense.
    shift = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "BCDEFGHIJKLMNOPQRSTUVWXYZA")
    odd |= {name: [text.translate(shift) for text in odd[name]] for name in ("rows", "words")}

    assert any(
        "too few of the words" in warning
        for warning in read_board(json.dumps(odd).encode(), FIRST_DAY).warnings
    )


def test_serving_a_player_never_opens_the_table_or_loads_a_numeric_library(tmp_path):
    code = """
import sys
from fastapi.testclient import TestClient
from crumble.settings import Settings
from crumble.web.app import create_app

opened = []
sys.addaudithook(lambda event, args: event in ("open", "sqlite3.connect") and opened.append(str(args[0])))
with TestClient(create_app(Settings(database_url=sys.argv[1]))) as player:
    day = player.get("/api/today").json()["date"]
    player.post(f"/api/games/{day}/trace", json={"turn": 0, "path": [[0, 0], [0, 1], [0, 2], [0, 3]]})
    player.post(f"/api/games/{day}/hint", json={"turn": 0})
    for page in ("/", "/archive", "/stats", "/demo"):
        player.get(page).raise_for_status()
print(any(name.endswith("sets.txt") or ".sqlite?" in name for name in opened), "numpy" in sys.modules)

from crumble.lexicon.meanings import thesaurus
thesaurus.look_up(["HAMMER"])
print(any("meanings.sqlite" in name for name in opened))
"""
    command = [sys.executable, "-c", code, f"sqlite:///{tmp_path / 'site.db'}"]

    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout

    assert output.split()[-3:] == ["False", "False", "True"]
