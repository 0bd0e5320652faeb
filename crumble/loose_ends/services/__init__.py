"""What a person does at a table of Loose Ends."""
