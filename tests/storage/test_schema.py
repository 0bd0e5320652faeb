from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from crumble.storage.whole_schema import metadata


def test_the_migrations_make_the_schema_that_queries_expect(site):
    with site.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
