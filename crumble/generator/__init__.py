"""The search for boards. It is pure: the same theme, difficulty and seed always give the same board."""

from crumble.generator.search import CANDIDATE_LIMIT, generate
from crumble.generator.theme import Theme

__all__ = ["CANDIDATE_LIMIT", "Theme", "generate"]
