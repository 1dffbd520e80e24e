"""The routes of live lessons."""
