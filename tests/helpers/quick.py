"""`--quick`: the tests that are worth running between edits."""

# What makes a test slow: a browser, a server process, PostgreSQL, or an admin who must first sign in.
SLOW_FIXTURES = {"browser", "address", "editor"}
SLOW_FILES = (
    "tests/browser/",
    "tests/cli/test_serve.py",
    "tests/storage/test_outages.py",
    "tests/web/test_fuzzing.py",
)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Leave out the slow tests.")


def _is_slow(test):
    on_postgres = "postgresql" in test.nodeid or "postgres" in test.fixturenames
    return (
        on_postgres or test.nodeid.startswith(SLOW_FILES) or not SLOW_FIXTURES.isdisjoint(test.fixturenames)
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=[test for test in items if _is_slow(test)])
        items[:] = [test for test in items if not _is_slow(test)]
