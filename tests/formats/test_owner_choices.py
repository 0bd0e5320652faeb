from datetime import date

import pytest

from crumble.errors import Refusal
from crumble.formats.owner_choices import read_choices


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [
        ("name", "  The\r\nDaily\0  Tumble ", "The Daily Tumble"),
        ("first_day", "1 September 2026", date(2026, 9, 1)),
        ("encores", "OFF", False),
        ("accent", " 1D6FB8", "#1d6fb8"),
        ("accent", "#fc0", "#ffcc00"),
        ("accent", "none", ""),
        ("home_link", "https://example.org/a b?c=<d>", "https://example.org/a%20b?c=%3Cd%3E"),
        ("home_link", "www.example.org/games", "https://www.example.org/games"),
        ("home_link", "gazette.example:8080/news", "https://gazette.example:8080/news"),
        ("home_link", "", ""),
    ],
)
def test_a_choice_is_read_as_people_type_it(field, typed, value):
    assert read_choices({field: typed, "csrf": "ignored"}) == {field: value}


@pytest.mark.parametrize(
    ("field", "typed", "reason"),
    [
        ("name", " ", "needs a name"),
        ("name", "\u200b\u202e", "needs a name"),
        ("name", "x" * 41, "the limit is 40"),
        ("first_day", "soon", "not a day"),
        ("loose_ends", "perhaps", "Loose Ends can be on or off"),
        ("accent", "red", "like #1d6fb8"),
        ("accent", "#123456;}", "like #1d6fb8"),
        ("home_link", "our page", "like https://"),
        ("home_link", "javascript:alert(1)", "like https://"),
        ("home_link", "//example.org", "like https://"),
        ("home_link", "https://example.org/\udc80", "like https://"),
        ("home_link", "https://me:secret@example.org", "user name or password"),
        ("home_link", "https://example.org/" + "x" * 500, "the limit is 500"),
    ],
    ids=range(13),
)
def test_a_bad_choice_is_refused_with_its_fix(field, typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_choices({field: typed})


def test_every_fault_is_reported_at_once():
    with pytest.raises(Refusal) as refused:
        read_choices({"name": "", "accent": "red", "encores": "on"})

    assert len(refused.value.reasons) == 2
