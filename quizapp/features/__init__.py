"""One package for each thing that a teacher does."""
