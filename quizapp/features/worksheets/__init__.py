"""Quizzes on paper: printing them, and entering their marks."""
