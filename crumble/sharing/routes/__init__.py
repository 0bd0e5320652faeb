"""The players' pages and API, and the desk's pages."""
