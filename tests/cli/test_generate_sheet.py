from crumble.formats.board_file import read_board
from tests.helpers.desk import BIRDS
from tests.helpers.playing import CASES


def test_a_spreadsheet_gives_a_board_for_each_row(crumble, tmp_path):
    sheet = tmp_path / "themes.csv"
    sheet.write_text(
        f"Theme;Words;Date;Difficulty\nBirds;{BIRDS};15 March 2026\nWings;{BIRDS};;tricky\nMore;{BIRDS}"
    )

    code, _ = crumble("generate", sheet, "--difficulty", "fair", "--seed", 1, "--out", tmp_path / "out")

    files = [read_board(path.read_bytes()) for path in sorted((tmp_path / "out").iterdir())]
    assert code == 0
    assert [(file.board.theme, file.board.difficulty, str(file.day)) for file in files] == [
        ("Birds", "fair", "2026-03-15"),
        ("More", "fair", "None"),
        ("Wings", "tricky", "None"),
    ]


def test_a_faulty_row_is_named_and_nothing_is_made(crumble, tmp_path):
    sheet = tmp_path / "themes.csv"
    sheet.write_text(f"theme,words,date\nBirds,{BIRDS},\nWings,{BIRDS},03/04/2027")

    code, said = crumble("generate", sheet, "--out", tmp_path / "out")

    assert code == 1 and "Row 3: The date 03/04/2027 is ambiguous" in said
    assert not (tmp_path / "out").exists()


def test_several_rows_need_a_folder(crumble):
    code, said = crumble("generate", CASES / "odd-files" / "themes-clean.csv")

    assert code == 1 and "--out" in said
