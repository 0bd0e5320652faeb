"""Reading and writing theme files."""

from dataclasses import dataclass
from pathlib import Path

from crumble import lexicon
from crumble.archive.holidays import read_holiday
from crumble.archive.json_file import Fields, read_limited, to_json
from crumble.archive.typed import read_title
from crumble.errors import Refusal
from crumble.generator.theme import Theme, set_aside_notes
from crumble.resources import SHIPPED_THEMES


@dataclass(frozen=True)
class ThemeFile:
    theme: Theme
    notes: tuple[str, ...] = ()
    """What its writer should know, such as which words can never be answers."""


def read_theme(data: bytes) -> ThemeFile:
    """The theme in a JSON file, or a Refusal with every fault."""
    return theme_from_fields(Fields.from_json(data))


def theme_from_fields(fields: Fields) -> ThemeFile:
    title = fields.text("theme", read_title, required=True)
    words = tuple(dict.fromkeys(fields.words("words", required=True) or ()))
    also_fits = frozenset(fields.words("also_fits") or ()).difference(words)
    day, months = fields.text("day", read_holiday), _months(fields)
    if fields.faults:
        raise Refusal(*fields.faults)

    theme = Theme(title or "", words, also_fits, day, months)
    notes = set_aside_notes(theme, lexicon.vocabulary())
    if unknown := fields.unknown("theme", "words", "also_fits", "day", "months"):
        notes.append(f"A theme has no such field, so it was left out: {', '.join(map(repr, unknown))}.")
    return ThemeFile(theme, tuple(notes))


def _months(fields: Fields) -> tuple[int, ...]:
    months = fields.raw("months") or []
    if isinstance(months, list) and all(type(month) is int and 1 <= month <= 12 for month in months):
        return tuple(months)
    fields.faults.append('"months" must be a list of numbers from 1 to 12, like [6, 7, 8].')
    return ()


def write_theme(theme: Theme) -> str:
    return to_json(
        {
            "theme": theme.title,
            "day": theme.day,
            "months": theme.months or None,
            "words": theme.words,
            "also_fits": sorted(theme.also_fits),
        }
    )


def theme_files(folder: Path = SHIPPED_THEMES) -> dict[Path, Theme]:
    """Each theme in a folder, by its file."""
    themes: dict[Path, Theme] = {}
    for path in sorted(folder.glob("*.json")):
        try:
            theme = read_theme(read_limited(path)).theme
        except Refusal as refusal:
            raise Refusal(*(f"{path}: {reason}" for reason in refusal.reasons)) from None
        if any(other.title == theme.title for other in themes.values()):
            raise Refusal(f"{path}: Another theme in the folder has the same title.")
        themes[path] = theme
    return themes


def shipped_themes(folder: Path = SHIPPED_THEMES) -> list[Theme]:
    return list(theme_files(folder).values())
