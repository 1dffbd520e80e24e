"""Printed cards that sign a student in."""
