import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import pytest

from crumble.formats import theme_spreadsheet
from crumble.moved_names import MOVED
from crumble.storage.desk.lock import lock_desk

ROOT = Path(__file__).parents[1]


def test_an_old_name_is_the_very_same_thing_as_its_new_one():
    assert import_module("crumble.archive.theme_sheet").ThemeRow is theme_spreadsheet.ThemeRow
    assert import_module("crumble.storage.desk.turns").take_turn is lock_desk


def test_a_limit_changed_under_its_old_name_takes_effect_until_it_is_undone():
    with patch("crumble.archive.theme_sheet.MAX_THEMES", 3):
        assert theme_spreadsheet.MAX_THEMES == 3

    assert theme_spreadsheet.MAX_THEMES == 400


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(AttributeError, match="read_minds"):
        _ = import_module("crumble.archive.typed").read_minds
    with pytest.raises(ModuleNotFoundError):
        import_module("crumble.archive.untyped")


def test_each_way_of_importing_works_and_loads_only_what_it_needs():
    script = """
import sys
import crumble.archive.typed
assert "crumble.formats" not in sys.modules
from crumble.archive import streaks
from crumble.archive.calendar import *
from crumble.storage.desk.turns import *
assert board_number(FIRST_DAY) == 1 and streaks.Streaks and take_turn
assert crumble.archive.typed.theme_key("Café") == "CAFE"
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_our_own_code_imports_only_modules_that_have_a_file():
    """Old names within a module that remains are caught by mypy."""
    modules = (f"crumble/{old.replace('.', '/')}.py" for old in MOVED if ":" not in old)
    gone = {path.removesuffix(".py").replace("/", ".") for path in modules if not (ROOT / path).exists()}
    imported = {
        name
        for folder in ("crumble", "benchmarks", "scripts", "tests")
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom)
        for name in (node.module, *(f"{node.module}.{each.name}" for each in node.names))
    }

    assert len(gone) > 30 and not gone & imported
