"""How the Trucking Game is shown."""
