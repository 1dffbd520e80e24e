"""How the two quizzes are set up and shown."""
