import os
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest

from crumble.errors import Refusal
from crumble.services.site import prepare_database
from crumble.settings import Settings, load_settings, misspelt_settings
from crumble.storage import connections


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("rate_limit", "OFF", "off"),
        ("rate_limit", " False\r", "off"),
        ("rate_limit", "", "on"),
        ("access_log", "1", "on"),
        ("timezone", "europe/LONDON ", "Europe/London"),
        ("trusted_proxies", "10.1.2.3/8, FD00::1", "10.0.0.0/8,fd00::1/128"),
        ("base_path", " /Puzzles/crumble/ ", "/Puzzles/crumble"),
        ("base_path", "/", ""),
        (
            "embed_in",
            "HTTPS://Example.com:443/, http://localhost:81",
            "https://example.com http://localhost:81",
        ),
        ("embed_in", "https://café.example https://café.example/,", "https://xn--caf-dma.example"),
        ("database_url", "Postgres://Me:Pw@db/Crumble", "postgresql://Me:Pw@db/Crumble"),
        ("database_url", "SQLite:///~/Crumble.db", f"sqlite:///{Path.home()}/Crumble.db"),
    ],
)
def test_a_setting_is_read_as_people_type_it(name, typed, meant, monkeypatch):
    monkeypatch.setenv(f"CRUMBLE_{name.upper()}", typed)

    assert getattr(load_settings(), name) == meant


@pytest.mark.parametrize(
    ("name", "typed", "fix"),
    [
        ("CRUMBLE_RATE_LIMIT", "100", "Use on or off"),
        ("CRUMBLE_TIMEZONE", "London", "such as Europe/London"),
        ("CRUMBLE_TRUSTED_PROXIES", "localhost", "such as 127.0.0.1"),
        ("CRUMBLE_BASE_PATH", "puzzles", "Begin with a slash"),
        ("CRUMBLE_BASE_PATH", "https://example.com/puzzles", "leave out the host"),
        *(
            ("CRUMBLE_BASE_PATH", path, "such as /puzzles/crumble")
            for path in ["//example.com", "/a/../b", "/a b", "/a?b", "/a;b", "/a%20b", "/café"]
        ),
        ("CRUMBLE_EMBED_IN", "example.com", "Use https://example.com"),
        ("CRUMBLE_EMBED_IN", "https://a.example,https://b.example/games?x", "Use https://b.example"),
        *(
            ("CRUMBLE_EMBED_IN", origin, "such as https://example.com")
            for origin in [
                "*",
                "https://*.example.com",
                "'self'",
                "ftp://example.com",
                "https://a.example;script-src",
                "https://me:hunter2@example.com",
                "https://example.com:port",
                "http://[::1]",
            ]
        ),
        ("CRUMBLE_METRICS_TOKEN", "hunter2", "16 or more"),
        ("CRUMBLE_DATABASE_URL", "crumble.db", "Use sqlite:///"),
        ("CRUMBLE_DATABASE_URL", "sqlite://crumble.db", "three slashes"),
        ("CRUMBLE_DATABASE_URL", "sqlite:///:memory:", "kept in a file"),
        ("CRUMBLE_DATABASE_URL", "mysql://me:hunter2@db/crumble", "mysql is not supported"),
        ("CRUMBLE_DATABASE_URL", "postgresql://me:hunter2@db:port/crumble", "not a database URL"),
        ("CRUMBLE_DATABASE_URL", "postgresql://me:a@hunter2@db/crumble", "%40"),
    ],
)
def test_a_bad_setting_is_named_with_its_fix_and_no_secret(name, typed, fix, monkeypatch):
    monkeypatch.setenv(name, typed)

    with pytest.raises(Refusal, match=f"{name}: .*{fix}") as refusal:
        load_settings()

    assert "hunter2" not in str(refusal.value)


def test_a_start_names_every_bad_setting_without_a_traceback(monkeypatch):
    monkeypatch.setenv("CRUMBLE_TIMEZONE", "Mars")
    monkeypatch.setenv("CRUMBLE_RATE_LIMIT", "maybe")

    ended = subprocess.run(
        [sys.executable, "-m", "crumble", "serve"], capture_output=True, text=True, timeout=60
    )

    assert ended.returncode == 1
    assert [line.split(":")[0] for line in ended.stderr.splitlines()] == [
        "CRUMBLE_TIMEZONE",
        "CRUMBLE_RATE_LIMIT",
    ]


def test_a_misspelt_name_is_pointed_out(monkeypatch):
    monkeypatch.setenv("CRUMBLE_TIME_ZONE", "UTC")

    [warning] = misspelt_settings()

    assert "CRUMBLE_TIME_ZONE" in warning and "Did you mean CRUMBLE_TIMEZONE?" in warning


@pytest.mark.only_on("postgresql")
def test_a_wrong_password_is_reported_and_not_repeated(empty_database_url):
    wrong = (
        connections.parse_url(empty_database_url)
        .set(password="hunter2")
        .render_as_string(hide_password=False)
    )

    with pytest.raises(Refusal, match=r"password authentication failed.*CRUMBLE_DATABASE_URL") as refusal:
        prepare_database(Settings(database_url=wrong))

    assert "hunter2" not in str(refusal.value)


def test_a_missing_driver_is_named_with_its_fix(monkeypatch):
    monkeypatch.setattr(connections, "find_spec", lambda _: None)

    with pytest.raises(Refusal, match=r"pip install.*\[postgres\]"):
        connections.connect("postgresql://me@db/crumble")


def test_zones_come_from_the_tzdata_package_whatever_the_system_has(tmp_path):
    (tmp_path / "Asia").mkdir()
    (tmp_path / "Asia" / "Tokyo").write_bytes((files("tzdata") / "zoneinfo" / "UTC").read_bytes())
    code = (
        "from datetime import datetime; from crumble.settings import find_zone; "
        "print(find_zone('Asia/Tokyo').utcoffset(datetime(2026, 1, 1)))"
    )
    environment = {**os.environ, "PYTHONTZPATH": str(tmp_path)}

    assert subprocess.check_output([sys.executable, "-c", code], env=environment, text=True) == "9:00:00\n"
