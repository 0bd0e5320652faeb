"""Asking an editor before a change that might surprise them.

The question is raised from inside the change's transaction, which undoes whatever was done to work it out.
The editor's yes comes back with a token of what they were shown. If the facts have changed since, the token
no longer matches, and they are asked again.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from crumble.services.tokens import digest


@dataclass
class Question(Exception):
    heading: str
    facts: Sequence[str]
    yes: str
    """The words on the button."""
    remark: str = ""
    """Shown as well, but free to change while the editor reads, as a count of games does."""

    @property
    def token(self) -> str:
        return digest(repr([self.heading, *self.facts]))[:16]

    def ask(self, agreed: str | None) -> None:
        """Raise the question, unless it has been answered.

        `agreed` is the token that the editor sent, or empty. A program passes None, and is not asked.
        """
        if agreed not in (None, self.token):
            raise self
