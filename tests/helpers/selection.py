"""Which tests run. The matrices and the slowest wait for a flag, which CI passes."""

# Of the tests that need a site, --quick runs only these.
WITH_A_SITE = (
    "tests/web/routes/test_moves.py",
    "tests/web/routes/test_days.py",
    "tests/web/routes/test_pages.py",
    "tests/web/routes/test_results.py",
    "tests/web/routes/test_stats.py",
    "tests/storage/test_schema.py",
    "tests/released/",
)

ALWAYS_IN_A_BROWSER = "tests/browser/test_playing.py"


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Only the tests worth running between edits.")
    parser.addoption("--postgres", action="store_true", help="Run the database tests on PostgreSQL too.")
    parser.addoption("--all-browsers", action="store_true", help="Add the journeys in three browsers.")
    parser.addoption("--exhaustive", action="store_true", help="Add every page, shipped board and crash.")


def _flag_needed(test):
    parameters = test.callspec.params if hasattr(test, "callspec") else {}
    if parameters.get("database_kind") == "postgresql" or "postgres" in test.fixturenames:
        return "--postgres"
    if test.nodeid.startswith("tests/browser/journeys/"):
        return "--all-browsers"
    if test.nodeid.startswith("tests/browser/") and not test.nodeid.startswith(ALWAYS_IN_A_BROWSER):
        return "--exhaustive"
    if test.get_closest_marker("exhaustive"):
        return "--exhaustive"
    return None


def _is_quick(test):
    if test.nodeid.startswith("tests/browser/"):
        return False
    return "database_kind" not in test.fixturenames or test.nodeid.startswith(WITH_A_SITE)


def pytest_collection_modifyitems(config, items):
    def is_wanted(test):
        if (flag := _flag_needed(test)) and not config.getoption(flag):
            return False
        return _is_quick(test) or not config.getoption("--quick")

    config.hook.pytest_deselected(items=[test for test in items if not is_wanted(test)])
    items[:] = filter(is_wanted, items)
