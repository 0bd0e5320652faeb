"""Which words are near a theme, by meaning, stem or spelling. docs/boards.md explains the method."""
