"""Which tests run. Those that repeat the others over a whole matrix wait for a flag, which CI passes."""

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


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Only the tests worth running between edits.")
    parser.addoption("--postgres", action="store_true", help="Run the database tests on PostgreSQL too.")
    parser.addoption("--all-browsers", action="store_true", help="Add the journeys in three browsers.")
    parser.addoption("--exhaustive", action="store_true", help="Add every page and every shipped board.")


def _flag_needed(test):
    parameters = test.callspec.params if hasattr(test, "callspec") else {}
    if parameters.get("database_kind") == "postgresql" or "postgres" in test.fixturenames:
        return "--postgres"
    if test.nodeid.startswith("tests/browser/journeys/"):
        return "--all-browsers"
    if "every_page" in test.fixturenames or test.get_closest_marker("exhaustive"):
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
