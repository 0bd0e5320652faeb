import pytest

from crumble.rounding import round_half_up


@pytest.mark.parametrize(
    ("value", "places", "rounded"),
    [
        (325 / 4, 1, 81.3),
        (1627 / 20, 1, 81.4),
        (81.24, 1, 81.2),
        (92.5, 0, 93),
        (29 / 200, 2, 0.15),
        (0, 1, 0),
    ],
)
def test_a_half_goes_up_even_where_a_float_holds_a_little_less(value, places, rounded):
    assert round_half_up(value, places) == rounded
