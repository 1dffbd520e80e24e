"""What the board games' screens share."""
