"""The rules of Loose Ends. Pure: no file, clock, environment or global randomness.

A game is a deal and its moves (`game`, `notation`). `play` judges a move, `view` decides what a seat may see,
and `computer` plays from that view alone.
"""
