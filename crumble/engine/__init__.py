"""The rules of Crumble. Pure: no file, clock, environment or global randomness."""
