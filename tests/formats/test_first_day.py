from datetime import date

import pytest

from crumble.errors import Refusal
from crumble.formats.dates import read_first_day
from crumble.formats.uploads import GivenFile, read_uploads
from tests.helpers.desk import BIRDS, file_of

DAY = date(2025, 9, 1)
FILES = [
    GivenFile("board.json", file_of(DAY)),
    GivenFile("themes.csv", f"theme,words,date\nBirds,{BIRDS},{DAY}".encode()),
]


def test_a_file_may_be_dated_from_the_first_day_on():
    board, sheet = read_uploads(FILES, first_day=DAY)

    assert (board.file.day, sheet.themes.rows[0].day) == (DAY, DAY)


def test_a_file_dated_before_the_first_day_is_refused():
    for upload in read_uploads(FILES, first_day=date(2025, 9, 2)):
        assert "2025-09-01 is before board 1, which is 2025-09-02." in upload.faults[0]


def test_a_first_day_may_be_before_the_shipped_boards_but_not_long_ago():
    assert read_first_day("1 September 2025") == DAY
    with pytest.raises(Refusal, match="2000-01-01 or later"):
        read_first_day("1925-09-01")
