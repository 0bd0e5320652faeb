"""Boards, players and their games."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    ForeignKey,
    Integer,
    String,
    Table,
    UniqueConstraint,
    false,
    true,
)

from crumble.storage.schema.base import Id, Moment, metadata

boards = Table(
    "boards",
    metadata,
    Column("id", String, primary_key=True),
    Column("day", Date, unique=True),  # null unless it is on the calendar
    Column("former_day", Date, index=True),  # the day that it had, if it has left the calendar
    Column("hidden", Boolean, nullable=False, server_default=false()),  # it left by the owner's choices
    # Changes with any correction, which tells every server that its cached copy is old.
    Column("revision", String, nullable=False),
    # The same for a board and its encores.
    Column("lineage", String, nullable=False, index=True),
    Column("source", String, nullable=False),
    Column("difficulty", String, nullable=False),
    Column("reviewed", Boolean, nullable=False),
    Column("theme", String, nullable=False),
    Column("rows", JSON, nullable=False),
    Column("words", JSON, nullable=False),
    Column("also_fits", JSON, nullable=False),
    Column("decoys", JSON, nullable=False),
    Column("byline", String, nullable=False, server_default=""),
    Column("note", String, nullable=False, server_default=""),
    # The answers that are more than their tiles: how each is written, and its clue.
    Column("annotated", JSON, nullable=False, server_default="[]"),
    Column("near", JSON, nullable=False, server_default="[]"),  # free, though nobody has said that they fit
    # These two are only for a board shared by link.
    Column("link_id", ForeignKey("shared_links.id"), index=True),
    Column("place", Integer),
    Column("code", String, unique=True),  # its address while it has no day
)


# A void belongs to the day, so it stays when the day's board is replaced, swapped or withdrawn.
voided_days = Table(
    "voided_days",
    metadata,
    Column("day", Date, primary_key=True),
    Column("reason", String, nullable=False),  # for players; it may be empty
)

players = Table(
    "players",
    metadata,
    Column("id", Id, primary_key=True),
    Column("created_at", Moment, nullable=False),
    sqlite_autoincrement=True,
)

devices = Table(
    "devices",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    # Set when one browser has had several tokens: the hash of the one under which they are all counted.
    Column("same_as", String),
    # Made before the row in `https_start`, so a browser may hold its token in a cookie without `__Host-`.
    Column("before_https", Boolean, nullable=False, server_default=true()),
    sqlite_with_rowid=False,
)

# One row, from the site's first request on HTTPS.
https_start = Table(
    "https_start",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", Moment, nullable=False),
)

# The foreign key to the board settles the race between a first move and that board's deletion.
# Ids are never reused, so a move judged against an erased game cannot land in another.
games = Table(
    "games",
    metadata,
    Column("id", Id, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False),
    Column("board_id", ForeignKey("boards.id"), nullable=False, index=True),
    Column("begun_on", Date, nullable=False),  # the player's own date at their first move
    Column("begun_at", Moment, nullable=False),
    Column("finished_at", Moment),
    Column("score", Integer),  # derived from the moves, once finished
    UniqueConstraint("player_id", "board_id"),
    sqlite_autoincrement=True,
)

# The primary key lets one move have each turn, however many copies of it arrive.
moves = Table(
    "moves",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("turn", Integer, primary_key=True),
    Column("verdict", String, nullable=False),
    Column("word", String, nullable=False),
    Column("route", String, nullable=False),
    sqlite_with_rowid=False,
)

tallies = Table(
    "tallies",
    metadata,
    Column("board_id", ForeignKey("boards.id", ondelete="CASCADE"), primary_key=True),
    Column("kind", String, primary_key=True),
    Column("key", String, primary_key=True),
    Column("total", Integer, nullable=False),
    sqlite_with_rowid=False,
)

throttles = Table(
    "throttles",
    metadata,
    Column("key", String, primary_key=True),
    Column("tries", Integer, nullable=False),
    Column("resets_at", Moment, nullable=False, index=True),
)
