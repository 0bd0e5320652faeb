"""Files and typed text: reading them as people really save them, and writing them."""
