"""Whose things somebody works on.

Every draft, job, ruling and link has an owner: a maker's key, or None for the admins, who share theirs.
"""


class Maker(str):
    """A maker's name, to be given wherever a service asks `who` is acting.

    It carries their key with it, so a service cannot be told the name and yet act for the admins.
    """

    key: str

    def __new__(cls, name: str, key: str) -> "Maker":
        maker = super().__new__(cls, name)
        maker.key = key
        return maker


def owner_for(who: str) -> str | None:
    """Any other name is that of an admin, a command or a program."""
    return who.key if isinstance(who, Maker) else None
