"""The sample class of `quizapp serve --demo`."""
