"""Measurements of speed and memory. They use tests/support, and so need the `test` extra."""
