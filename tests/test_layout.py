from pathlib import Path

TESTS = Path(__file__).parent
NOT_MIRRORED = {"browser", "released"}


def test_each_folder_of_tests_mirrors_a_package():
    folders = {path.parent.relative_to(TESTS) for path in TESTS.glob("*/**/test_*.py")}
    mirrored = [folder for folder in folders if folder.parts[0] not in NOT_MIRRORED]

    assert [folder for folder in mirrored if not (TESTS.parent / "crumble" / folder).is_dir()] == []


def test_helpers_are_all_in_one_folder():
    outside = [path for path in TESTS.rglob("*.py") if not path.is_relative_to(TESTS / "helpers")]

    assert [path for path in outside if not path.name.startswith(("test_", "conftest", "__init__"))] == []
