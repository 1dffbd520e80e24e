"""The teacher's side of a map test: making it, printing it, and opening it on devices."""
