"""What a class knows, and what to teach next."""
