"""Term reports and certificates."""
