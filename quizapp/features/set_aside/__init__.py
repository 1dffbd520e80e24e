"""What a teacher and the students see of a match that could not go on, and the ways on from it."""
