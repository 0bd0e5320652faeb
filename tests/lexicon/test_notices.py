import re
from importlib.resources import files

from crumble import lexicon


def test_every_source_has_a_notice_beside_the_lists_and_every_notice_is_credited():
    data = files(lexicon) / "data"
    sources = (data / "CREDITS.md").read_text(encoding="utf-8").partition("| Source |")[2]
    notices = [re.findall(r"\(([\w.-]+LICENSE\.txt)\)", row) for row in re.findall(r"(?m)^\| .*", sources)]

    assert all(notices)
    assert {name for names in notices for name in names} == {
        file.name for file in data.iterdir() if "LICENSE" in file.name
    }
