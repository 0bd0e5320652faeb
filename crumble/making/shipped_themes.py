"""The themes that come with Crumble, or any other folder of theme files."""

import json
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
def plain_titles() -> dict[str, Path]:
    """The titles of the shipped themes whose words are what their titles say, each with its file.

    Only these show what fits a title, or may be offered to an editor. A twist's words are not a category.
    The words are left unread, since all of them would take 40 MB of a server's memory.
    """
    files = ((path, json.loads(path.read_bytes())) for path in sorted(SHIPPED_THEMES.glob("*.json")))
    return {values["theme"]: path for path, values in files if "twist" not in values}


def plain_theme(title: str) -> Theme | None:
    """The plain shipped theme with a title, however that is typed."""
    paths = (path for each, path in plain_titles().items() if theme_key(each) == theme_key(title))
    return next((read_theme(path.read_bytes()).theme for path in paths), None)


def plain_themes() -> dict[str, Theme]:
    """All of them, by key."""
    return {theme_key(title): read_theme(path.read_bytes()).theme for title, path in plain_titles().items()}
