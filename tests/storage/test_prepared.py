"""`Prepared` uses the inside of SQLAlchemy's compiler. If a new version changes that, these fail first."""

from datetime import UTC, date, datetime

import pytest
from sqlalchemy import bindparam, insert, select
from sqlalchemy.exc import IntegrityError

from crumble.storage.connections import connected
from crumble.storage.prepared import Prepared
from crumble.storage.schema.play import boards, devices, players

CHANGED = "SQLAlchemy's compiler has changed: mend crumble/storage/prepared.py before raising the bound on it"


@pytest.fixture
def db(database_url):
    with connected(database_url) as engine, engine.connect() as connection:
        yield connection


def test_the_compiler_still_has_the_parts_that_we_use(db):
    statement = select(boards.c.id).where(
        boards.c.day == bindparam("day"), boards.c.theme == bindparam("title")
    )
    compiled = statement.compile(dialect=db.dialect, column_keys=[])
    in_order = ["day", "title"] if db.dialect.positional else None

    assert set(getattr(compiled, "binds", ())) == {"day", "title"}, CHANGED
    assert getattr(compiled, "positiontup", "missing") == in_order, CHANGED
    assert hasattr(compiled.binds["day"].type.dialect_impl(db.dialect), "bind_processor"), CHANGED


def test_values_reach_the_database_just_as_sqlalchemy_would_send_them(db):
    moment, query = (
        datetime(2026, 3, 14, 9, 30, tzinfo=UTC),
        select(boards.c.id).where(boards.c.day == bindparam("day")),
    )

    [(player,)] = Prepared(insert(players).returning(players.c.id), "created_at")(db, created_at=moment)
    [(board,)] = Prepared(query)(db, day=date(2026, 3, 14))

    assert db.scalar(select(players.c.id).where(players.c.created_at == moment)) == player, CHANGED
    assert db.scalar(query, {"day": date(2026, 3, 14)}) == board, CHANGED


def test_a_statement_keeps_the_values_that_are_written_into_it(db):
    query = select(boards.c.id).where(boards.c.day > date(2026, 3, 1), boards.c.day < bindparam("day"))

    rows = Prepared(query.limit(3))(db, day=date(2026, 3, 14))

    assert len(rows) == 3, CHANGED


def test_the_drivers_errors_become_sqlalchemys(db):
    with pytest.raises(IntegrityError):
        Prepared(insert(devices), "token_hash", "player_id")(db, token_hash="nobody's", player_id=999)
