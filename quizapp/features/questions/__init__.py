"""A teacher's own questions: writing and importing them."""
