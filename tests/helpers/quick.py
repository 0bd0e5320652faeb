"""`--quick`: the tests that are worth running between edits."""

# Setting a site up is most of a test's time. So of the tests that need one, only the daily game's are run.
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
    parser.addoption("--quick", action="store_true", help="Leave out the slow tests.")


def _is_slow(test):
    if (
        test.nodeid.startswith("tests/browser/")
        or "postgresql" in test.nodeid
        or "postgres" in test.fixturenames
    ):
        return True
    return "database_kind" in test.fixturenames and not test.nodeid.startswith(WITH_A_SITE)


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=[test for test in items if _is_slow(test)])
        items[:] = [test for test in items if not _is_slow(test)]
