"""Tables, connections, and queries that return plain values. All of it runs on SQLite and PostgreSQL."""

import sys
from importlib import import_module


def _load_mako_without_pygments() -> None:
    """Alembic loads Mako, which would load 5 MB of Pygments to colour error pages that we never show."""
    colouring = "mako.ext.pygmentplugin"
    if colouring not in sys.modules:
        sys.modules[colouring] = None  # type: ignore[assignment]  # so its import fails, and Mako does without
        import_module("mako.exceptions")
        del sys.modules[colouring]


_load_mako_without_pygments()
