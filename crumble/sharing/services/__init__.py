"""What players and owners do with a link."""
