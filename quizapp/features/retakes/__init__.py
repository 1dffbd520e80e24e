"""Retakes and make-ups, which join their test's column."""
