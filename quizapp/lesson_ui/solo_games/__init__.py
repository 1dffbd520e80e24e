"""The names and pictures of the solo games."""
