"""Links with which a substitute runs a day's lesson, and their printed plans."""
