"""What people do, as one function for each action. Routes and commands call these."""
