"""One function, and one transaction, for each thing that a person does."""
