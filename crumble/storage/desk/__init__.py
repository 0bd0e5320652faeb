"""Queries for the editor's desk."""
