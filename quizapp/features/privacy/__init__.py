"""Archiving, exporting and deleting students' data."""
