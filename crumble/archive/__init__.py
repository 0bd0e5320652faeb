"""The shipped boards: finding them, adding days to them and having their decoys read."""
