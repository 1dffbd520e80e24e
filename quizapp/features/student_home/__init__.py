"""A student's home page and their own results."""
