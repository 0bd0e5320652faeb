from datetime import timedelta

import pytest

from crumble.archive.shipped import shipped_days
from crumble.services.days_left import supply
from crumble.services.health import vitals
from tests.helpers.playing import wait_for


@pytest.mark.parametrize("hour", [1, 23])  # by 23:00 UTC, tomorrow is live further east
def test_the_desk_and_the_metrics_count_the_same_days(site, clock, hour):
    last = shipped_days()[-1]
    clock.now = clock.now.replace(last.year, last.month, last.day, hour) - timedelta(days=3)

    assert wait_for(supply(site))[:2] == (3, last + timedelta(days=1))
    assert wait_for(vitals(site)).days_of_boards_left == 3
