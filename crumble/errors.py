"""The one kind of error that is a person's to mend, and is shown to them without a traceback."""


class Refusal(Exception):
    """Something asked for cannot be done. Each reason is a sentence for the person who asked."""

    def __init__(self, *reasons: str) -> None:
        super().__init__(*reasons)
        self.reasons = list(reasons)

    def __str__(self) -> str:
        return "\n".join(self.reasons)
