"""A teacher's saved sets of states."""
