"""Errors that are a person's to mend, and are shown to them without a traceback."""

from crumble.plurals import counted


class Refusal(Exception):
    """Something asked for cannot be done. Each reason is a sentence for the person who asked."""

    def __init__(self, *reasons: str) -> None:
        super().__init__(*reasons)
        self.reasons = list(reasons)

    def __str__(self) -> str:
        return "\n".join(self.reasons)


class NotFound(Refusal):
    pass


class TooManyTries(Refusal):
    def __init__(self, retry_after: int) -> None:
        minutes = -(-retry_after // 60)
        super().__init__(f"Too many tries. Wait {counted(minutes, 'minute')} and try again.")
        self.retry_after = retry_after


class Unavailable(Exception):
    """The database is full, locked or out of reach. The request was sound, and may be sent again."""
