"""Whose a draft, job, ruling or link is, and who is changing it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Owner:
    """One maker, or all the admins, who share their things."""

    maker_key: str | None
    """As the database stores it, with null for the admins."""

    @property
    def is_maker(self) -> bool:
        return self.maker_key is not None


ADMINS = Owner(None)
NOBODY = Owner("")
"""Has nothing, as no maker's key is empty. It is for changes that touch no owner's things."""


@dataclass(frozen=True)
class Actor:
    """Who is making a change: the name for the log, and the owner whose things they may touch."""

    name: str
    owner: Owner


# An admin's name cannot hold brackets, so nobody can pass for this in the log.
COMMAND_LINE = Actor("(command line)", ADMINS)
