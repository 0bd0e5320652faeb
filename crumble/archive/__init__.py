"""Board and theme files, and the calendar that they fill."""
