import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from crumble.cli import app
from crumble.days.numbering import FIRST_DAY
from crumble.engine.board import Difficulty
from crumble.formats.board_file import read_board
from crumble.formats.theme_file import write_theme
from tests.helpers.fair_boards import CAFE, assert_fair


@pytest.fixture
def theme_file(tmp_path):
    (tmp_path / "cafe.json").write_text(write_theme(CAFE), encoding="utf-8")
    return tmp_path / "cafe.json"


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def run_with_hash_seed(hash_seed, *arguments):
    command = [sys.executable, "-m", "crumble", *map(str, arguments)]
    environment = os.environ | {"PYTHONHASHSEED": str(hash_seed)}
    return subprocess.run(command, env=environment, capture_output=True, check=True).stdout


def files_in(folder):
    return {path.name: path.read_bytes() for path in sorted(folder.rglob("*.json"))}


def test_one_board_goes_to_standard_output_and_the_reminder_does_not(theme_file):
    result = run("generate", theme_file, "--difficulty", "Gentle", "--seed", 1)

    file = read_board(result.stdout_bytes, FIRST_DAY)
    assert_fair(file.board, CAFE, Difficulty.GENTLE)
    assert file.reviewed and not file.warnings
    assert 'Read the "decoys"' in result.stderr


def test_a_seed_that_was_left_out_is_printed_and_gives_the_same_board(theme_file):
    first = run("generate", theme_file, "--difficulty", "fair")
    seed = first.stderr.split()[2].rstrip(".")

    assert run("generate", theme_file, "--difficulty", "fair", "--seed", seed).stdout == first.stdout


def test_many_boards_go_in_a_folder_each_the_board_of_its_own_seed(theme_file, tmp_path):
    result = run(
        "generate", theme_file, "--difficulty", "fair", "--seed", 5, "--count", 3, "--out", tmp_path / "out"
    )

    files = files_in(tmp_path / "out")
    assert len(set(files.values())) == 3
    assert (
        files["cafe-menu-fair-6.json"]
        == run("generate", theme_file, "--difficulty", "fair", "--seed", 6).stdout_bytes
    )
    assert result.stdout == "" and "100%" in result.stderr


def test_a_board_that_someone_has_edited_is_not_written_over(theme_file, tmp_path):
    edited = tmp_path / "cafe-menu-fair-5.json"
    edited.write_text("edited")

    result = run("generate", theme_file, "--difficulty", "fair", "--seed", 5, "--out", tmp_path)

    assert "already holds something else" in str(result.exception)
    assert edited.read_text() == "edited"


def test_many_boards_need_a_folder_that_can_be_written_in(theme_file):
    command = ["generate", theme_file, "--difficulty", "fair", "--count", 2]

    assert "add --out DIR" in str(run(*command).exception)
    assert "cannot be written in" in str(run(*command, "--out", theme_file).exception)


def test_a_board_does_not_depend_on_the_hash_seed(theme_file):
    command = ["generate", theme_file, "--difficulty", "gentle", "--seed", 3]

    assert run_with_hash_seed(1, *command) == run_with_hash_seed(2, *command)


def test_an_archive_does_not_depend_on_the_hash_seed(tmp_path):
    for seed in (1, 2):
        run_with_hash_seed(seed, "extend-archive", "--until", "2026-01-04", "--archive", tmp_path / str(seed))

    assert len(files_in(tmp_path / "1")) == 4
    assert files_in(tmp_path / "1") == files_in(tmp_path / "2")


def test_extending_an_archive_fills_its_gaps_and_leaves_its_days_alone(tmp_path):
    run("extend-archive", "--until", "2026-01-03", "--archive", tmp_path)
    (tmp_path / "2026/2026-01-02.json").unlink()
    edited = tmp_path / "2026/2026-01-03.json"
    edited.write_bytes(edited.read_bytes() + b"\n")
    before = files_in(tmp_path)

    run("extend-archive", "--until", "2026-01-04", "--archive", tmp_path)

    assert list(files_in(tmp_path)) == [f"2026-01-0{day}.json" for day in (1, 2, 3, 4)]
    assert before.items() <= files_in(tmp_path).items()
