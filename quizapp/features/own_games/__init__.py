"""Board games that a student starts."""
