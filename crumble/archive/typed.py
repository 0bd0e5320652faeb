"""Text, words, titles and dates as people type and save them."""

import re
import unicodedata
from datetime import date, datetime, timedelta

from bs4 import UnicodeDammit
from dateutil import parser

from crumble.archive.calendar import FIRST_DAY, LAST_DAY
from crumble.engine.board import Difficulty
from crumble.engine.grid import SIZE, TILE_COUNT, split_rows
from crumble.errors import Refusal

MAX_TITLE_LENGTH = 80
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
_AROUND_WORDS = "\"'“”‘’«»„()[].!?:#*-–—•·◦▪■□☐●○"
_NO_DECOMPOSITION = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D"})


def read_text(data: bytes) -> str:
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise Refusal("The file is not text that Crumble can read. Save it as UTF-8 and try again.")
    return text


def plain_letters(text: str) -> str:
    """Capitals without accents or spaces. Anything else is kept, for the audit to name."""
    decomposed = unicodedata.normalize("NFKD", text).upper().translate(_NO_DECOMPOSITION)
    return "".join(
        ch for ch in decomposed if ch.isprintable() and ch != " " and not unicodedata.combining(ch)
    )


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


def theme_key(title: str) -> str:
    """What two titles share if they differ only in case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, plain_letters(title))) or title


def read_difficulty(text: str) -> Difficulty:
    try:
        return Difficulty(text.strip().lower())
    except ValueError:
        raise Refusal(f"The difficulty {text[:30]!r} must be gentle, fair or tricky.") from None


def read_title(text: str) -> str:
    title = "".join(ch for ch in " ".join(text.split()) if unicodedata.category(ch) not in ("Cc", "Cs"))
    if not title.strip():
        raise Refusal("The theme needs a title.")
    if len(title) > MAX_TITLE_LENGTH:
        raise Refusal(f"The theme has {len(title)} characters; the limit is {MAX_TITLE_LENGTH}.")
    return unicodedata.normalize("NFC", title)


def read_date(text: str) -> date:
    """Any spelling that can mean only one day."""
    text = text.strip()[:60]
    if re.fullmatch(r"[45]\d{4}", text):  # a spreadsheet's date that has lost its format
        text = str(_SPREADSHEET_DAY_ZERO + timedelta(days=int(text)))
    year_first = re.match(r"\d{4}", text) is not None
    try:
        # A part that is missing takes its default, so two defaults bring that to light.
        readings = {
            parser.parse(text, default=default, dayfirst=day_first, ignoretz=True).date()
            for day_first in ([False] if year_first else [False, True])
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))  # noqa: DTZ001
        }
    except (ValueError, OverflowError):
        raise Refusal(f"The date {text!r} is not a day of the calendar. Write it like 2027-03-14.") from None
    day, *others = sorted(readings)
    if others and (others[0].day, others[0].month, others[0].year) == (day.month, day.day, day.year):
        raise Refusal(
            f"The date {text} is ambiguous: it could be {spell_date(day)} or {spell_date(others[0])}. "
            f"Write {day} or {others[0]}."
        )
    if others:
        raise Refusal(f"The date {text!r} needs a day, a month and a year. Write it like 2027-03-14.")
    if day < FIRST_DAY:
        raise Refusal(f"The date {day} is before board 1, which is {FIRST_DAY}.")
    if day > LAST_DAY:
        raise Refusal(f"The date {day} is too far off: the calendar ends on {LAST_DAY}.")
    return day


def spell_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
