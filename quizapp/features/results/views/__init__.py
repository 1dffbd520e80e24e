"""The routes of results."""
