"""What lasts: a student's album of state cards, their badges, and the map that a class shares."""
