"""Running lessons: sessions, seats, moves and presence."""
