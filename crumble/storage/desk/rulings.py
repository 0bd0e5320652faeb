"""What editors have ruled about words, by theme. Each maker's rulings are kept apart."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, func, select

from crumble.owners import Owner
from crumble.storage.schema.base import upsert
from crumble.storage.schema.desk import maker_rulings, rulings


def of_themes(
    connection: Connection, theme_keys: Collection[str], owner: Owner
) -> dict[str, dict[str, bool]]:
    """An owner's rulings on each of some themes: whether each word fits."""
    ruled = select(maker_rulings).filter_by(owner=owner.maker_key) if owner.is_maker else select(rulings)
    found: dict[str, dict[str, bool]] = {key: {} for key in theme_keys}
    for row in connection.execute(ruled.where(ruled.selected_columns.theme_key.in_(theme_keys))):
        found[row.theme_key][row.word] = row.fits
    return found


def ruled_themes(connection: Connection) -> set[str]:
    return set(connection.scalars(select(rulings.c.theme_key).distinct()))


def count(connection: Connection, owner: Owner) -> int:
    return connection.execute(
        select(func.count()).where(maker_rulings.c.owner == owner.maker_key)
    ).scalar_one()


def remember(connection: Connection, theme_key: str, fits_by_word: Mapping[str, bool], owner: Owner) -> None:
    if fits_by_word:
        table, whose = (maker_rulings, {"owner": owner.maker_key}) if owner.is_maker else (rulings, {})
        new = upsert(connection.dialect.name, table).values(theme_key=theme_key, **whose)
        connection.execute(
            new.on_conflict_do_update(
                index_elements=list(table.primary_key), set_={"fits": new.excluded.fits}
            ),
            [{"word": word, "fits": fits} for word, fits in fits_by_word.items()],
        )
