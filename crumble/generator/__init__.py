"""The search for boards. Pure: all randomness comes from the random.Random passed in."""
