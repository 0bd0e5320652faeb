"""Crumble, a daily word puzzle. docs/architecture.md says what is where."""

from crumble import moved_names

moved_names.install()
