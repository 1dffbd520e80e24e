"""What the games themselves say, by the key that their scripts ask for."""

WORDS: dict[str, str] = {}
