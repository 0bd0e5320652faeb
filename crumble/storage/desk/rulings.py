"""What editors have ruled about words, by theme."""

from collections.abc import Mapping

from sqlalchemy import Connection, select

from crumble.storage.tables.base import upsert
from crumble.storage.tables.desk import rulings


def of_theme(connection: Connection, theme_key: str) -> dict[str, bool]:
    """Whether each word fits."""
    query = select(rulings.c.word, rulings.c.fits).where(rulings.c.theme_key == theme_key)
    return {row.word: row.fits for row in connection.execute(query)}


def ruled_themes(connection: Connection) -> set[str]:
    return set(connection.scalars(select(rulings.c.theme_key).distinct()))


def remember(connection: Connection, theme_key: str, fits_by_word: Mapping[str, bool]) -> None:
    if fits_by_word:
        new = upsert(connection.dialect.name, rulings)
        connection.execute(
            new.on_conflict_do_update(
                index_elements=list(rulings.primary_key), set_={"fits": new.excluded.fits}
            ),
            [{"theme_key": theme_key, "word": word, "fits": fits} for word, fits in fits_by_word.items()],
        )
