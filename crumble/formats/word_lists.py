"""Lists of words and grids of letters, as people type them."""

import re

from crumble.engine.grid import SIZE, TILE_COUNT, split_rows
from crumble.plain_text import plain_letters

_AROUND_WORDS = "\"'“”‘’«»„()[].!?:#*-–—•·◦▪■□☐●○"


def split_words(text: str) -> list[str]:
    """The numbers and bullets of a list are left out."""
    parts = (re.sub(r"^[(#]?\d+\b", "", part) for part in re.split(r"[\s,;|/]+", text))
    return [word for part in parts if (word := plain_letters(part).strip(_AROUND_WORDS))]


def split_grid(text: str) -> list[str]:
    """A row to a line, however its letters are parted; or all the rows on one line."""
    lines = [row for line in text.splitlines() if (row := "".join(split_words(line)))]
    if len(lines) != 1:
        return lines
    parts = split_words(text)
    return split_rows(lines[0]) if len(lines[0]) == TILE_COUNT and len(parts) != SIZE else parts
