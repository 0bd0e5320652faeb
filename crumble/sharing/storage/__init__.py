"""Queries about links, names and results."""
