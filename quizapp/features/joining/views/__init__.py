"""The routes of joining."""
