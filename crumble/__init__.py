"""Crumble, a daily word puzzle. docs/architecture.md says what is where."""
