"""The gradebook: students by sessions."""
