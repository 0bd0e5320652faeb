from concurrent.futures import ThreadPoolExecutor

from crumble import lexicon
from crumble.services.loose_ends import thinking
from tests.guests import COMPUTER, HERE, set_table


def test_the_word_list_loads_once_and_only_when_loose_ends_is_played(client, new_client, player, monkeypatch):
    loads, words = [], lexicon.crossword_words
    monkeypatch.setattr(lexicon, "crossword_words", lambda: loads.append(1) or words())
    thinking._explainer.cache_clear()

    player.finish()
    assert all(client.get(url).is_success for url in ("/", "/stats", "/loose-ends", "/api/progress/export"))
    assert loads == []

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda _: set_table(new_client(), HERE, COMPUTER), range(4)))
    assert loads == [1]
