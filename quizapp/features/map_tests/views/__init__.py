"""The routes of the teacher's side of map tests."""
