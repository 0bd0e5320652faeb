"""What a person does in a match of Loose Ends."""
