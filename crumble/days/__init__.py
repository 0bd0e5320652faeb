"""The rules of the calendar. Pure: every function is told the day or the time."""
