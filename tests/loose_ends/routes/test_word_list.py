import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from crumble import lexicon
from crumble.loose_ends.rules.game import Game
from crumble.loose_ends.services import threads
from tests.helpers.loose_ends_tables import COMPUTER, HERE, deal_as_in_the_example, set_table


def test_the_word_list_loads_once_and_only_when_loose_ends_is_played(client, new_client, player, monkeypatch):
    loads, words = [], lexicon.crossword_words
    monkeypatch.setattr(lexicon, "crossword_words", lambda: loads.append(1) or words())
    threads._explainer.cache_clear()
    threads._loaded.clear()

    player.finish()
    assert all(client.get(url).is_success for url in ("/", "/stats", "/loose-ends", "/api/progress/export"))
    assert loads == []

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: set_table(new_client(), HERE, COMPUTER), range(4)))
    assert loads == [1]


def test_starting_the_site_does_not_load_the_word_list(database_url):
    script = f"""
import crumble.lexicon
crumble.lexicon.crossword_words = None  # so that loading it fails
from crumble.settings import Settings
from crumble.web.app import create_app
create_app(Settings(database_url={database_url!r})).state.site.close()
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_reply_while_others_play_takes_no_thread_and_replays_no_move(client, site, monkeypatch):
    guest = set_table(client, HERE, COMPUTER)
    guest.take_turn(guest.table)
    before = guest.table
    monkeypatch.setattr(Game, "after", None)
    monkeypatch.setattr(threads, "_searcher", None)
    monkeypatch.setattr(site.database, "read", None)

    assert guest.table == before and before["turn"] == 1


def test_two_games_of_one_deal_are_never_mixed_up(new_client, monkeypatch):
    deal_as_in_the_example(monkeypatch)
    ahead, behind = (set_table(new_client(), HERE, HERE) for _ in range(2))

    ahead.follow_the_example(3)

    assert [guest.table["turn"] for guest in (ahead, behind, ahead)] == [3, 0, 3]
