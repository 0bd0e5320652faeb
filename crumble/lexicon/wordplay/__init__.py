"""How words join, sound and hide one another. docs/boards.md explains the method."""
