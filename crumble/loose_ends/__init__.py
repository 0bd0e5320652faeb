"""Loose Ends, the second game: its routes, services, storage and schema, and under them its rules."""
