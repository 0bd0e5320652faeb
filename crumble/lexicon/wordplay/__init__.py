"""How words join, sound and hide one another. docs/meanings.md explains the method."""
