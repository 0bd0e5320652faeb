"""What editors have ruled about words, by theme. Each maker's rulings are kept apart."""

from collections.abc import Mapping

from sqlalchemy import Connection, func, select

from crumble.storage.tables.base import upsert
from crumble.storage.tables.desk import maker_rulings, rulings


def of_theme(connection: Connection, theme_key: str, owner: str | None = None) -> dict[str, bool]:
    """Whether each word fits."""
    ruled = select(maker_rulings).filter_by(owner=owner) if owner else select(rulings)
    return {row.word: row.fits for row in connection.execute(ruled.filter_by(theme_key=theme_key))}


def ruled_themes(connection: Connection) -> set[str]:
    return set(connection.scalars(select(rulings.c.theme_key).distinct()))


def count(connection: Connection, owner: str) -> int:
    return connection.execute(select(func.count()).where(maker_rulings.c.owner == owner)).scalar_one()


def remember(
    connection: Connection, theme_key: str, fits_by_word: Mapping[str, bool], owner: str | None = None
) -> None:
    if fits_by_word:
        table, whose = (maker_rulings, {"owner": owner}) if owner else (rulings, {})
        new = upsert(connection.dialect.name, table).values(theme_key=theme_key, **whose)
        connection.execute(
            new.on_conflict_do_update(
                index_elements=list(table.primary_key), set_={"fits": new.excluded.fits}
            ),
            [{"word": word, "fits": fits} for word, fits in fits_by_word.items()],
        )
