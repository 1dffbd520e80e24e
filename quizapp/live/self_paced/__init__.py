"""Matches that one student plays alone: attempts at assignments, and practice rounds."""
