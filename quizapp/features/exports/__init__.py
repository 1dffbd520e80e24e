"""The gradebook as files for other programs."""
