import shutil
from dataclasses import replace
from datetime import date, timedelta

import pytest
from typer.testing import CliRunner

from crumble.archive import review
from crumble.archive.corrections import Correction, read_corrections, replaced_boards
from crumble.archive.review import Role
from crumble.archive.shipped import load_archive, save_board, shipped_board
from crumble.days.rotation import due_difficulty
from crumble.making.shipped_themes import shipped_themes, theme_files
from crumble.resources import SHIPPED_THEMES
from scripts.review import app
from tests.helpers.fair_boards import assert_fair

DAYS = [date(2026, 1, day) for day in (2, 3, 4)]
DAY = DAYS[1]


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    """Three shipped days, their themes and one theme to spare."""
    folder = tmp_path_factory.mktemp("boards")
    (folder / "themes").mkdir()
    for day in DAYS:
        save_board(day, shipped_board(day), folder / "archive")
    titles = {shipped_board(day).theme for day in DAYS}
    files = theme_files(folder=SHIPPED_THEMES)
    spare = next(t.title for t in files.values() if t.title not in titles and not t.day and not t.months)
    for path, theme in files.items():
        if theme.title in {*titles, spare}:
            shutil.copy(path, folder / "themes")
    return folder


class Desk:
    def __init__(self, folder):
        self.folder = folder
        self.corrections = folder / "corrections"
        self.before = self.archive()
        self.board = self.before[DAY]

    def archive(self):
        return load_archive(self.folder / "archive")

    def theme(self, title):
        return next(theme for theme in shipped_themes(self.folder / "themes") if theme.title == title)

    def unread(self, role, times=1):
        return review.unread(role, self.archive().values(), self.folder / "review", times)

    def run(self, *arguments):
        return CliRunner().invoke(app, [*map(str, arguments), "--boards", str(self.folder)])

    def rule(self, role, ruling):
        self.run("sheets", self.folder / "sheets")
        (self.folder / "ruling.txt").write_text(ruling, encoding="utf-8")
        return self.run("record", self.folder / "sheets" / f"{role}-1.txt", self.folder / "ruling.txt")

    def doubt(self, role, words):
        assert self.rule(role, f"{self.board.theme}: {', '.join(words).lower()}\n\n").exit_code == 0
        assert self.run("sync").exit_code == 0
        after = self.archive()
        assert_fair(after[DAY], self.theme(self.board.theme), due_difficulty(DAY))
        assert after | {DAY: self.board} == self.before
        return after[DAY]


@pytest.fixture
def desk(pristine, tmp_path):
    return Desk(shutil.copytree(pristine, tmp_path / "boards"))


def test_sheets_share_out_every_unread_pair_once(desk, tmp_path):
    desk.run("sheets", tmp_path, "--parts", 2)

    for role in Role:
        one, two = (review.read_sheet(tmp_path / f"{role}-{number}.txt") for number in (1, 2))
        assert one | two == role.pairs(desk.before.values())
        assert not one & two


def test_a_recorded_sheet_counts_as_one_reading_and_cannot_be_recorded_again(desk):
    assert desk.rule("decoys", "").exit_code == 0
    assert desk.rule("decoys", "").exit_code != 0

    assert not desk.unread(Role.DECOYS, times=1)
    assert desk.unread(Role.DECOYS, times=2) == Role.DECOYS.pairs(desk.before.values())
    assert desk.unread(Role.ANSWERS, times=1) == Role.ANSWERS.pairs(desk.before.values())


@pytest.mark.parametrize("ruling", ["No such theme: WORD", "{title}: ZZZZ", "{title} WORD"])
def test_a_ruling_that_strays_from_its_sheet_records_nothing(desk, ruling):
    result = desk.rule("decoys", ruling.format(title=desk.board.theme))

    assert "not on the sheet" in str(result.exception) or "line 1" in str(result.exception)
    assert desk.unread(Role.DECOYS, times=1) == Role.DECOYS.pairs(desk.before.values())


def test_a_doubtful_decoy_is_forgiven_on_the_same_grid(desk):
    day = max(DAYS, key=lambda day: len(desk.before[day].decoys) - due_difficulty(day).band[0])
    board, word = desk.before[day], min(desk.before[day].decoys)

    desk.rule("decoys", f"{board.theme}: {word}")
    desk.run("sync")

    assert word in desk.theme(board.theme).also_fits
    assert word in desk.archive()[day].also_fits
    assert desk.archive()[day].rows == board.rows


def test_a_board_that_leaves_its_band_is_made_again_and_its_new_decoys_are_unread(desk):
    remade = desk.doubt("decoys", desk.board.decoys)

    assert desk.unread(Role.DECOYS, times=1) == Role.DECOYS.pairs([remade])


def test_a_board_with_a_doubtful_answer_is_made_again_without_it(desk):
    word = desk.board.words[0]

    assert word not in desk.doubt("answers", [word]).words
    assert word in desk.theme(desk.board.theme).also_fits


def test_the_day_of_a_dropped_theme_goes_to_a_spare_one(desk):
    [path] = [
        path for path, theme in theme_files(desk.folder / "themes").items() if theme.title == desk.board.theme
    ]
    path.unlink()

    desk.run("sync")

    assert desk.archive()[DAY].theme not in {board.theme for board in desk.before.values()}


def test_a_sample_is_decided_by_its_seed(desk, tmp_path):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        desk.run("sample", tmp_path / name, "--seed", seed, "--size", 10)
    a, b, c = (review.read_sheet(tmp_path / name / "decoys-1.txt") for name in "abc")

    assert a == b != c
    assert len(a) == 10 and a <= Role.DECOYS.pairs(desk.before.values())


def test_a_day_before_the_kept_date_keeps_its_grid_even_with_too_few_decoys(desk):
    desk.corrections.mkdir()
    (desk.corrections / "keep-grids-before.txt").write_text(f"{DAY + timedelta(days=1)}\n")

    desk.rule("decoys", f"{desk.board.theme}: {' '.join(desk.board.decoys)}")
    desk.run("sync")

    assert (desk.archive()[DAY].rows, desk.archive()[DAY].decoys) == (desk.board.rows, set())
    assert read_corrections(desk.corrections) == [
        Correction(DAY, desk.board.theme, desk.board.rows, desk.board.decoys, frozenset(), replaced=False)
    ]


def test_a_decoy_that_has_left_the_word_list_is_recorded_as_dropped(desk):
    save_board(DAY, replace(desk.board, decoys=desk.board.decoys | {"SHES"}), desk.folder / "archive")

    desk.run("sync")

    [correction] = read_corrections(desk.corrections)
    assert (correction.fitting, correction.dropped) == (set(), {"SHES"})


def test_a_replaced_board_is_recorded_and_goes_on_being_corrected(desk):
    word = min(desk.board.decoys)
    desk.rule("decoys", f"{desk.board.theme}: {word}")

    desk.run("sync", "--remake", DAY)
    desk.run("sync")

    replacement, relisting = read_corrections(desk.corrections)
    assert desk.archive()[DAY].rows != desk.board.rows
    assert replacement.replaced and replacement.rows == relisting.rows == desk.board.rows
    assert word in relisting.fitting
    assert list(replaced_boards(desk.corrections)) == [(DAY, desk.board.forgiving(relisting.fitting))]


def test_a_day_that_the_archive_lacks_cannot_be_made_again(desk):
    assert "no board for 2030-01-01" in str(desk.run("sync", "--remake", "2030-01-01").exception)
    assert desk.archive() == desk.before
