"""The folders that ship beside the code: inside the package once installed, else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

DEMO_BOARD = _ROOT / "boards" / "demo.json"
MIGRATIONS = _ROOT / "alembic"
SHIPPED_BOARDS = _ROOT / "boards" / "archive"
SHIPPED_THEMES = _ROOT / "boards" / "themes"
STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"
