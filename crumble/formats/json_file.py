"""What board files and theme files have in common: a JSON object whose faults are reported together."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from crumble.engine.answers import capitals
from crumble.errors import Refusal
from crumble.formats.decoding import read_text
from crumble.formats.word_lists import check_lengths, split_entries, split_words
from crumble.plain_text import plain_letters

NEWEST_FORMAT = 2
MAX_FILE_BYTES = 100_000

T = TypeVar("T")


def read_limited(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """A file's bytes, up to one past the limit, which is enough for it to be refused."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Refusal(f"The file cannot be read: {error.strerror}.") from None


class Fields:
    """A file's fields. One that cannot be read adds to `faults` and comes back as None."""

    def __init__(self, values: Mapping[str, object], subject: str = "The file") -> None:
        self._subject = subject
        self._values = {re.sub(r"[ -]", "_", key.strip().lower()): value for key, value in values.items()}
        self.faults: list[str] = []
        version = self._values.get("format", 1)
        if isinstance(version, int | float) and version > NEWEST_FORMAT:
            raise Refusal(
                f"The file has format {version}, newer than the format {NEWEST_FORMAT} that this Crumble "
                "reads. Upgrade Crumble."
            )
        if version not in (1, "1", 2, "2"):
            self.faults.append('"format" must be 1 or 2.')
        self.format = 2 if version in (2, "2") else 1

    @classmethod
    def from_json(cls, data: bytes) -> "Fields":
        if len(data) > MAX_FILE_BYTES:
            raise Refusal(f"The file is too large: the limit is {MAX_FILE_BYTES // 1000} kB.")
        try:
            values = json.loads(read_text(data))
        except (ValueError, RecursionError) as error:
            raise Refusal(f"The file is not valid JSON, or is cut off ({error}).") from None
        if not isinstance(values, dict):
            raise Refusal("The file must hold one JSON object, in { and }.")
        return cls(values)

    def raw(self, name: str) -> object:
        return self._values.get(name)

    def unknown(self, *known: str) -> list[str]:
        return sorted(self._values.keys() - {"format", *known})

    def text(self, name: str, read: Callable[[str], T], *, required: bool = False) -> T | None:
        value = self._values.get(name)
        if value is None or (isinstance(value, str) and not value.strip()):
            if required:
                self.faults.append(f"{self._subject} has no {name}.")
        elif not isinstance(value, str):
            self.faults.append(f'"{name}" must be text, in quotes.')
        else:
            try:
                return read(value)
            except Refusal as refusal:
                self.faults += refusal.reasons
        return None

    def words(
        self, name: str, *, required: bool = False, split: Callable[[str], list[str]] = split_words
    ) -> list[str] | None:
        """A list of a board's words, in plain capitals. Spaces in a listed word do not matter."""
        value = self._text_or_list(name, required)
        if isinstance(value, str):
            return split(value)
        return None if value is None else [word for item in value if (word := plain_letters(item))]

    def entries(self, name: str, *, required: bool = False) -> list[str]:
        """A list of a theme's entries, in capitals. A space makes a phrase."""
        return list(map(capitals, split_entries(self._text_or_list(name, required) or "")))

    def texts(self, name: str, *, required: bool = False) -> list[str] | None:
        """A list whose items are taken just as they are written."""
        value = self._text_or_list(name, required)
        if isinstance(value, str):
            self.faults.append(f'"{name}" must be a list of text, like ["ONE", "TWO"].')
            return None
        return value

    def _text_or_list(self, name: str, required: bool) -> str | list[str] | None:
        value = self._values.get(name)
        if isinstance(value, str) or (isinstance(value, list) and all(isinstance(x, str) for x in value)):
            try:
                check_lengths(value)
                return value
            except Refusal as refusal:
                self.faults += refusal.reasons
        elif value is not None:
            self.faults.append(f'"{name}" must be a list of text, like ["ONE", "TWO"].')
        elif required:
            self.faults.append(f"{self._subject} has no {name}.")
        return None


def to_json(values: Mapping[str, object]) -> str:
    """A file's text, with one field to a line, so that a change to a shipped file reads well in a diff."""
    lines = [
        f"  {json.dumps(name)}: {json.dumps(value, ensure_ascii=False)}"
        for name, value in {"format": 1, **values}.items()
        if value is not None
    ]
    return "{\n" + ",\n".join(lines) + "\n}\n"
