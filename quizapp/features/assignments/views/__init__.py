"""The routes of assignments."""
