"""A teacher's own questions, and the files that they come in."""
