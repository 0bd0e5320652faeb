"""Making a large site out of a small one."""

from sqlalchemy import func, insert, literal, select, true

from crumble.storage import tallies
from crumble.storage.schema.play import games, moves, players

_IDS = {players: {"id"}, games: {"id", "player_id"}, moves: {"game_id"}}


def multiply_games(db, times):
    """Copy every player, with their games and moves, until there are so many times as many."""
    highest = max(db.scalar(select(func.max(table.c.id))) for table in (players, games))
    first = select(literal(1).label("number")).cte("copies", recursive=True, nesting=True)
    copies = first.union_all(select(first.c.number + 1).where(first.c.number < times - 1))
    for table, ids in _IDS.items():
        values = [each + copies.c.number * highest if each.name in ids else each for each in table.columns]
        rows = select(*values).select_from(copies.join(table, true())).order_by(values[0])
        db.execute(insert(table).from_select(table.columns.keys(), rows))
    if db.dialect.name == "postgresql":
        for table in (players, games):
            db.execute(select(func.setval(func.pg_get_serial_sequence(table.name, "id"), times * highest)))
    for board_id in db.scalars(select(games.c.board_id).distinct()).all():
        tallies.rebuild(db, board_id)
