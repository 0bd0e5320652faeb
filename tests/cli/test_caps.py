from crumble.cli.generate import MAX_COUNT
from tests.helpers.desk import BIRDS


def test_more_boards_than_one_run_makes_are_refused_before_any_is_made(crumble, tmp_path):
    sheet, out = tmp_path / "themes.csv", tmp_path / "out"
    sheet.write_text(f"Theme,Words\nBirds,{BIRDS}\nMore birds,{BIRDS}\n")

    assert crumble("generate", sheet, "--count", MAX_COUNT + 1, "--out", out).code == 2
    assert (
        "the limit is 10,000" in crumble("generate", sheet, "--count", MAX_COUNT // 2 + 1, "--out", out).said
    )
    assert not out.exists()
