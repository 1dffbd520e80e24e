"""Quizzes that students take at their own pace, by a due date."""
