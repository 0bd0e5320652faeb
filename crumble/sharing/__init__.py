"""Boards shared by link: links, sets, the names that players give, and a class's results."""
