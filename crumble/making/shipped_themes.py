"""The themes that come with Crumble, or any other folder of theme files."""

from functools import cache
from pathlib import Path

from crumble.errors import Refusal
from crumble.formats.json_file import read_limited
from crumble.formats.theme_file import read_theme
from crumble.generator import Theme
from crumble.plain_text import theme_key
from crumble.resources import SHIPPED_THEMES


def theme_files(folder: Path) -> dict[Path, Theme]:
    """Each theme in a folder, by its file."""
    themes: dict[Path, Theme] = {}
    titles = set()
    for path in sorted(folder.glob("*.json")):
        try:
            theme = read_theme(read_limited(path)).theme
        except Refusal as refusal:
            raise Refusal(*(f"{path}: {reason}" for reason in refusal.reasons)) from None
        if theme.title in titles:
            raise Refusal(f"{path}: Another theme in the folder has the same title.")
        titles.add(theme.title)
        themes[path] = theme
    return themes


def shipped_themes(folder: Path = SHIPPED_THEMES) -> list[Theme]:
    return list(theme_files(folder).values())


@cache
def plain_themes() -> dict[str, Theme]:
    """The shipped themes whose words are what their titles say, by key.

    Only these show what fits a title, or may be offered to an editor. A twist's words are not a category.
    """
    return {theme_key(theme.title): theme for theme in shipped_themes() if not theme.twist}
