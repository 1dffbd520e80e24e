"""The routes of map tests on devices."""
