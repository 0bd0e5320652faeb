"""The editor's desk: admins and makers, and their drafts, rulings and jobs.

An `owner` is a maker's key, or null for what the admins share.
"""

from sqlalchemy import JSON, Boolean, Column, Date, ForeignKey, Integer, String, Table, false

from crumble.storage.schema.base import Id, Moment, metadata

admins = Table(
    "admins",
    metadata,
    # The name in lower case, so that "Sam" and "sam" are one admin.
    Column("key", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("password_hash", String, nullable=False),
    Column("role", String, nullable=False, server_default="admin"),
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("admin_key", ForeignKey("admins.key", ondelete="CASCADE"), nullable=False),
    Column("begun_at", Moment, nullable=False),
    Column("expires_at", Moment, nullable=False),
)

# Each server that starts with no admin prints a link of its own. Using one ends them all.
setup_links = Table(
    "setup_links",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("expires_at", Moment, nullable=False),
)

invitations = Table(
    "invitations",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("invitee", String, nullable=False),  # whom the admin meant it for
    Column("expires_at", Moment, nullable=False),
    Column("accepted_as", String),  # the key of the maker that it made
)

audit_log = Table(
    "audit_log",
    metadata,
    Column("id", Id, primary_key=True),
    Column("at", Moment, nullable=False),
    Column("who", String, nullable=False),
    Column("what", String, nullable=False),
)

drafts = Table(
    "drafts",
    metadata,
    Column("id", Id, primary_key=True),
    Column("theme_key", String, nullable=False, index=True),
    Column("board", JSON, nullable=False),
    Column("day", Date),  # the day it is meant for, if any
    Column("reviewed", Boolean, nullable=False),
    Column("rulings", JSON, nullable=False),  # made on its sheet, and not yet confirmed
    Column("origin", String, nullable=False),
    Column("freed_forms", JSON, nullable=False, server_default="{}"),
    Column("spare", Boolean, nullable=False, server_default=false()),
    Column("set_key", String, nullable=False, server_default=""),
    Column("set_place", Integer, nullable=False, server_default="0"),
    Column("owner", ForeignKey("admins.key", ondelete="SET NULL"), index=True),
    Column("made_from", JSON),  # its order, with the whole list; null unless it was made at the desk
    sqlite_autoincrement=True,
)

# The latest order that an owner gave under each title, to be offered in Make.
past_lists = Table(
    "past_lists",
    metadata,
    Column("id", Id, primary_key=True),
    Column("owner", ForeignKey("admins.key", ondelete="CASCADE")),
    Column("theme_key", String, nullable=False, index=True),
    Column("title", String, nullable=False),
    Column("request", JSON, nullable=False),
    sqlite_autoincrement=True,
)

rulings = Table(
    "rulings",
    metadata,
    Column("theme_key", String, primary_key=True),
    Column("word", String, primary_key=True),
    Column("fits", Boolean, nullable=False),
)

maker_rulings = Table(
    "maker_rulings",
    metadata,
    Column("owner", ForeignKey("admins.key", ondelete="CASCADE"), primary_key=True),
    Column("theme_key", String, primary_key=True),
    Column("word", String, primary_key=True),
    Column("fits", Boolean, nullable=False),
)

# One theme to be made into boards. The rows of a spreadsheet share a batch.
jobs = Table(
    "jobs",
    metadata,
    Column("id", Id, primary_key=True),
    Column("batch", String, nullable=False, index=True),
    Column("state", String, nullable=False, index=True),
    Column("request", JSON, nullable=False),
    Column("day", Date),
    Column("wanted", Integer, nullable=False),
    Column("boards", JSON, nullable=False),
    Column("reasons", JSON, nullable=False),
    Column("draft_id", ForeignKey("drafts.id", ondelete="SET NULL")),  # the one that it made, or remakes
    Column("heard_at", Moment, nullable=False),  # the last sign of life
    Column("owner", ForeignKey("admins.key", ondelete="CASCADE"), index=True),
    Column("set_drafts", JSON, nullable=False, server_default="[]"),  # their ids, in playing order
    sqlite_autoincrement=True,
)
