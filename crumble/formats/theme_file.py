"""Reading and writing theme files."""

from dataclasses import asdict, dataclass

from crumble import lexicon
from crumble.days.holidays import read_holiday
from crumble.engine.answers import MAX_WRITTEN_LENGTH
from crumble.errors import Refusal
from crumble.formats.difficulty import read_difficulty
from crumble.formats.json_file import Fields, to_json
from crumble.formats.titles import read_title
from crumble.formats.word_lists import error_notes, words_within
from crumble.generator.theme import Theme, Twist
from crumble.generator.usable_words import left_out_notes


@dataclass(frozen=True)
class ThemeFile:
    theme: Theme
    notes: tuple[str, ...]
    """What its writer should know, such as which words can never be answers."""


def read_theme(data: bytes) -> ThemeFile:
    """The theme in a JSON file, or a Refusal with every fault."""
    return theme_from_fields(Fields.from_json(data))


def theme_from_fields(fields: Fields) -> ThemeFile:
    title = fields.text("theme", read_title, required=True)
    words = tuple(dict.fromkeys(fields.entries("words", required=True)))
    # Nobody should be charged for GUINEA when the list had "guinea pig", even if that only also fits.
    listed = [*words, *fields.entries("also_fits")]
    also_fits = frozenset(word for entry in listed for word in words_within(entry)).difference(words)
    day, months = fields.text("day", read_holiday), _months(fields)
    suits, always = fields.text("suits", read_difficulty), tuple(fields.entries("always"))
    twist = _twist(fields)
    if fields.faults:
        raise Refusal(*fields.faults)

    theme = Theme(title or "", words, also_fits, day, months, suits=suits, always=always, twist=twist)
    notes = left_out_notes(theme, lexicon.vocabulary())
    notes += error_notes(f"{fields.raw('words')} {fields.raw('also_fits')}")
    if unknown := fields.unknown("theme", "words", "also_fits", "day", "months", "suits", "always", "twist"):
        notes.append(f"A theme has no such field, so it was left out: {', '.join(map(repr, unknown))}.")
    return ThemeFile(theme, tuple(notes))


def _months(fields: Fields) -> tuple[int, ...]:
    months = fields.raw("months") or []
    if isinstance(months, list) and all(type(month) is int and 1 <= month <= 12 for month in months):
        return tuple(months)
    fields.faults.append('"months" must be a list of numbers from 1 to 12, like [6, 7, 8].')
    return ()


def _twist(fields: Fields) -> Twist | None:
    match fields.raw("twist"):
        case None:
            return None
        case {"kind": str(kind), "explanation": str(explanation), "shown": dict(shown)} if all(
            isinstance(text, str) and len(text) <= MAX_WRITTEN_LENGTH for text in shown.values()
        ):
            return Twist(kind, explanation, tuple(shown.items()))
    fields.faults.append(
        f'"twist" must have a "kind", an "explanation", and "shown", '
        f"which has up to {MAX_WRITTEN_LENGTH} characters for each answer."
    )
    return None


def write_theme(theme: Theme) -> str:
    twist = theme.twist
    return to_json(
        {
            "theme": theme.title,
            "day": theme.day,
            "months": theme.months or None,
            "suits": theme.suits,
            "twist": twist and asdict(twist) | {"shown": {w: s for w, s in twist.shown if w in theme.words}},
            "always": theme.always or None,
            "words": theme.words,
            "also_fits": sorted(theme.also_fits),
        }
    )
