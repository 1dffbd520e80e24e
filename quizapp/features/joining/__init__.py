"""How a student gets in: the class code, their name and their secret pictures."""
