"""A seeded population of readers, and a plain count of them to compare the desk's with."""

import csv
import io
from datetime import UTC, datetime, time, timedelta
from random import Random

from sqlalchemy import insert, select

from crumble.storage.schema.play import boards, games, players
from tests.helpers.desk import read
from tests.helpers.playing import TODAY, wait_for

FIGURES = (
    "players",
    "new",
    "returning",
    "finished",
    "back next day",
    "back within a week",
    "back for the next board",
)


def put_readers(site, people=150, days=40):
    """Regulars and passers-by up to TODAY. Some play several boards in a day, and some do not finish."""
    rng = Random(1)

    def add(db):
        board_ids = db.scalars(select(boards.c.id).order_by(boards.c.day)).all()
        for _ in range(people):
            player = db.scalar(insert(players).values(created_at=site.clock()).returning(players.c.id))
            arrived, keenness = rng.randrange(days), rng.choice([0, 0.1, 0.3, 0.9])
            days_ago = [arrived] + [ago for ago in range(arrived) if rng.random() < keenness]
            days_ago += rng.choices(days_ago, k=rng.randrange(3))
            played = zip(days_ago, rng.sample(board_ids, len(days_ago)), strict=True)
            db.execute(insert(games), [game(player, board_id, ago) for ago, board_id in played])

    def game(player, board_id, days_ago):
        begun = datetime.combine(TODAY - timedelta(days=days_ago), time(8), UTC)
        finished_at = begun if rng.random() < 0.7 else None
        return {
            "player_id": player,
            "board_id": board_id,
            "begun_on": begun.date(),
            "begun_at": begun,
            "finished_at": finished_at,
        }

    wait_for(site.database.write(add))


def plain_count(site):
    """FIGURES for each day that was played."""
    stored = read(site, lambda db: db.execute(select(games)).all())

    board_of = read(site, lambda db: dict(db.execute(select(boards.c.day, boards.c.id)).all()))

    def who_played(days):
        return {game.player_id for game in stored if game.begun_on in days}

    counted, days = {}, {game.begun_on for game in stored}
    for day in days:
        present, before = who_played({day}), who_played({other for other in days if other < day})
        week = [day + timedelta(days=offset) for offset in range(1, 8)]
        groups = (
            present,
            present - before,
            present & before,
            {game.player_id for game in stored if game.begun_on == day and game.finished_at},
            present & who_played(week[:1]),
            present & who_played(week),
            present & {game.player_id for game in stored if game.board_id == board_of[week[0]]},
        )
        counted[str(day)] = tuple(map(len, groups))
    return counted


def csv_rows(editor):
    reply = editor.get("/readers.csv").raise_for_status()
    return {row["date"]: row for row in csv.DictReader(io.StringIO(reply.text))}


def desk_count(editor):
    """FIGURES for each day that was played, with None for an empty cell."""
    return {
        day: tuple(int(row[name]) if row[name] else None for name in FIGURES)
        for day, row in csv_rows(editor).items()
        if row["players"] != "0"
    }
