"""Which words are near a theme, by meaning, stem or spelling. docs/meanings.md explains the method."""
