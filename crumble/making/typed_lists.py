"""What the desk makes of a list that was typed into one of its forms."""

from collections.abc import Sequence
from dataclasses import replace

from crumble import lexicon
from crumble.formats.class_lists import ClassList, read_class_list
from crumble.formats.json_file import Fields
from crumble.formats.theme_file import theme_from_fields
from crumble.formats.titles import MAX_TITLE_LENGTH
from crumble.formats.word_lists import error_notes, split_words
from crumble.generator import Theme
from crumble.generator.pool import Pool
from crumble.generator.usable_words import set_aside_notes
from crumble.lexicon.meanings.judgement import Judgement
from crumble.making.set_plans import Plan, plan_set
from crumble.making.suggestions import Offers, offers

UNTITLED = "This week’s words"


def theme_to_order(title: str, words: str, also_fits: str, required: Sequence[str]) -> Theme:
    """The theme on the Make page, or a Refusal if its words cannot fill a board."""
    theme = _theme({"theme": title, "words": words, "also_fits": also_fits})
    Pool(theme, lexicon.vocabulary(), required)
    return theme


def offers_for(title: str, words: str, required: Sequence[str]) -> Offers:
    """More words for a form that is still being filled in. The title may be yet to come."""
    found = offers(_theme({"theme": title.strip() or "?", "words": words}), split_words(" ".join(required)))
    return replace(found, notes=error_notes(words) + found.notes)


def notes_on(theme: Theme) -> list[str]:
    return set_aside_notes(theme, lexicon.vocabulary()) + Judgement(theme).notes


def plan_for(title: str, pasted: str) -> tuple[ClassList, Plan]:
    """A class's list as it was read, and the plan of its set."""
    listed = read_class_list(pasted)
    heading = listed.heading if len(listed.heading) <= MAX_TITLE_LENGTH else ""
    typed: dict[str, object] = {"theme": title.strip() or heading or UNTITLED, "words": list(listed.entries)}
    return listed, plan_set(_theme(typed, "The list"))


def _theme(typed: dict[str, object], subject: str = "The board") -> Theme:
    return theme_from_fields(Fields(typed, subject)).theme
