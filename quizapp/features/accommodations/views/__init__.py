"""The routes of accommodations."""
