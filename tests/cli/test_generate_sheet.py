from crumble.days.numbering import FIRST_DAY
from crumble.formats.board_file import read_board
from tests.helpers.desk import BIRDS
from tests.helpers.playing import CASES


def test_a_spreadsheet_gives_a_board_for_each_row(crumble, tmp_path):
    sheet = tmp_path / "themes.csv"
    sheet.write_text(
        f"Theme;Words;Date;Difficulty\nBirds;{BIRDS};15 March 2026\nWings;{BIRDS};;tricky\nMore;{BIRDS}"
    )

    code, _ = crumble("generate", sheet, "--difficulty", "fair", "--seed", 1, "--out", tmp_path / "out")

    files = [read_board(path.read_bytes(), FIRST_DAY) for path in sorted((tmp_path / "out").iterdir())]
    assert code == 0
    assert [(file.board.theme, file.board.difficulty, str(file.day)) for file in files] == [
        ("Birds", "fair", "2026-03-15"),
        ("More", "fair", "None"),
        ("Wings", "tricky", "None"),
    ]


def test_a_faulty_row_is_named_and_nothing_is_made(crumble, tmp_path):
    sheet = tmp_path / "themes.csv"
    sheet.write_text(f"theme,words,date\nBirds,{BIRDS},\nWings,{BIRDS},31/04/2027")

    code, said = crumble("generate", sheet, "--out", tmp_path / "out")

    assert code == 1 and "Row 3: The date '31/04/2027' is not a day" in said
    assert not (tmp_path / "out").exists()


def test_several_rows_need_a_folder(crumble):
    code, said = crumble("generate", CASES / "odd-files" / "themes-clean.csv")

    assert code == 1 and "--out" in said


def test_skip_faulty_makes_the_rest_and_lists_what_it_skipped(crumble, tmp_path):
    arguments = ["generate", CASES / "word-lists" / "one-bad-row.csv", "--seed", 1, "--out", tmp_path / "out"]

    assert "Add --skip-faulty" in crumble(*arguments).said
    code, said = crumble(*arguments, "--skip-faulty")

    assert code == 0 and "Skipped “Too few”. Row 3: No six to eight" in said
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["tools-gentle-1.json"]


def test_skip_faulty_is_still_refused_when_no_theme_is_left(crumble):
    code, said = crumble("generate", CASES / "word-lists" / "too-few-usable.csv", "--skip-faulty")

    assert code == 1 and "BUSINESS, CALENDAR, COMPLETE, CONSIDER" in said
    assert "would complete a board" not in said and "Add --suggest" in said


def test_words_that_would_complete_a_list_are_offered_when_asked_for(crumble):
    code, said = crumble("generate", CASES / "word-lists" / "too-few-usable.csv", "--suggest")

    assert code == 1 and "would complete a board" in said and "Add --suggest" not in said


def test_a_bare_list_gives_a_board_with_its_files_name(crumble):
    code, said = crumble("generate", CASES / "word-lists" / "Tools.txt", "--seed", 1)

    assert code == 0 and '"theme": "Tools"' in said


def test_a_guess_at_the_columns_is_told_and_can_be_overruled(crumble, tmp_path):
    (sheet := tmp_path / "term.csv").write_text(f"Subject,Topic,Words\nBirds,Week 1,{BIRDS}")

    guessed = crumble("generate", sheet, "--seed", 1).said
    told = crumble("generate", sheet, "--seed", 1, "--columns", "theme,skip,words").said

    assert "Read as theme in column B" in guessed and '"theme": "Week 1"' in guessed
    assert "Read as" not in told and '"theme": "Birds"' in told
    assert "A column holds one of these" in crumble("generate", sheet, "--columns", "tehme").said


def test_a_rows_byline_and_note_reach_its_board(crumble, tmp_path):
    sheet = tmp_path / "themes.csv"
    sheet.write_text(f"theme,words,byline,note for players\nBirds,{BIRDS},Class 4,Seen outside.")

    crumble("generate", sheet, "--seed", 1, "--out", tmp_path / "out")

    [board] = [read_board(path.read_bytes(), FIRST_DAY).board for path in (tmp_path / "out").iterdir()]
    assert (board.byline, board.note) == ("Class 4", "Seen outside.")
