"""The schema, connections, and queries that return plain values. All of it runs on SQLite and PostgreSQL."""
