"""How a practice round is shown."""
