"""Making one student of two records."""
