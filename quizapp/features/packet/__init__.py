"""One PDF for a week: a study guide, a family letter, flashcards and two games."""
