"""Editing a session's name, date and purpose."""
