"""One session's results: scores, corrections and score sheets."""
