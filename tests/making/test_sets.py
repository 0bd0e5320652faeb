import pytest

from benchmarks.sets import boards_from, class_lists
from crumble.engine import audit
from crumble.errors import Refusal
from crumble.formats.reader import read_sheet
from crumble.formats.sheets import Corrections
from crumble.making.board_search import find_set
from crumble.making.orders import Order
from tests.helpers.lists import plan_of

LISTS = class_lists()


@pytest.mark.parametrize("name", LISTS)
def test_a_realistic_list_is_read_as_its_writer_meant_it(name):
    assert sorted(answer.written for answer in plan_of(LISTS[name].pasted).answers) == sorted(
        LISTS[name].entries
    )


def test_thirty_realistic_lists_have_their_entries_placed_and_nothing_else():
    meant = placed = 0
    for pasted, entries in LISTS.values():
        boards = boards_from(pasted, 0, decoys=False)
        words = [word for board in boards for word in board.written_words]

        assert set(words) <= set(entries) and len(set(words)) == len(words)
        assert not any(board.decoys or audit.faults(board, by_link=True) for board in boards)
        meant, placed = meant + len(entries), placed + len(words)

    assert len(LISTS) == 30 and placed >= 0.98 * meant


def test_with_decoys_no_word_of_the_list_is_one():
    pasted, entries = LISTS["Age 10, silent letters"]

    boards = boards_from(pasted, 0, decoys=True)

    assert all(board.decoys and board.decoys.isdisjoint(map(str.upper, entries)) for board in boards)


def test_what_is_left_out_or_may_be_mistyped_is_named():
    typed = "apple\npear\nplum\nkiwi\nlemmon\npear\nB12\n1066\n林檎\nDNA"

    assert "1066" in read_sheet(typed, "", Corrections()).notes[0]
    assert plan_of(typed).warnings == [
        "“pear” is left out, as it is listed already.",
        "“B12” is left out, as an answer cannot hold a digit.",
        "“林檎” is left out, as an answer must be in the Latin, Greek or Cyrillic alphabet.",
        "Check the spelling of “lemmon”, which our dictionary lacks.",
    ]


def test_a_list_with_no_usable_word_is_refused_with_the_reasons():
    with pytest.raises(Refusal, match=r"(?s)no words that can be answers.*“a”, “I”.*too short"):
        plan_of("a, I")


def test_a_set_that_an_older_release_left_waiting_is_still_made():
    stored = plan_of("apple, pear, plum").order(decoys=False, seeds=(0,)).to_json()
    del stored["answers"], stored["whole_list"]

    [board] = find_set(Order.from_json(stored | {"groups": [["APPLE", "PEAR", "PLUM"]]}))

    assert set(board.words) == {"APPLE", "PEAR", "PLUM"}
