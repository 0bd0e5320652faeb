from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crumble.days.encores import REST_DAYS, Appearance, choose_encores
from crumble.days.numbering import Numbering
from crumble.engine.board import Difficulty

FIRST = date(2026, 3, 1)
offsets = st.integers(0, 60)


def on(offset):
    return FIRST + timedelta(days=offset)


@pytest.mark.parametrize(
    ("fixed", "days", "expected"),
    [
        ({}, [3, 10, 17], [1, 2, 3]),
        ({0: 1, 7: 8}, [0, 7, 14, 21], [1, 8, 9, 10]),
        ({0: 1, 7: 8}, [0, 4, 7], [1, 5, 8]),
        ({0: 1, 14: 3}, [0, 9, 14], [1, 2, 3]),
        ({0: 1, 7: 2}, [0, 3, 7, 14], [1, 3, 2, 4]),
    ],
)
def test_boards_are_numbered_around_those_that_are_fixed(fixed, days, expected):
    numbering = Numbering({on(offset): number for offset, number in fixed.items()}, FIRST, 1)

    assert list(numbering.of(map(on, days)).values()) == expected


@given(st.lists(st.sets(offsets, max_size=8), max_size=6))
def test_boards_added_in_any_order_never_share_or_change_a_number(batches):
    numbers = {}
    for batch in batches:
        before, numbers = numbers, Numbering(numbers, FIRST, 100).of({*numbers, *map(on, batch)})

        assert before.items() <= numbers.items()
        assert sorted(numbers.values()) == list(range(100, 100 + len(numbers)))


@given(st.dictionaries(offsets, st.sampled_from(Difficulty), max_size=15), offsets)
def test_encores_follow_their_originals_rest_between_times_and_need_not_be_stored_at_once(levels, stored_to):
    calendar = {on(offset): Appearance(on(offset), str(offset), levels[offset], True) for offset in levels}
    empty = {on(offset) for offset in range(90)} - calendar.keys()

    chosen = choose_encores(calendar.values(), empty)

    last_seen = {}
    for day, original in chosen.items():
        assert (day - last_seen.get(original, original)).days >= REST_DAYS
        last_seen[original] = day
    stored = {
        day: calendar[original]._replace(day=day, can_have_encore=False)
        for day, original in chosen.items()
        if day <= on(stored_to)
    }
    rest = choose_encores((calendar | stored).values(), empty - stored.keys())
    assert rest == {day: original for day, original in chosen.items() if day not in stored}
