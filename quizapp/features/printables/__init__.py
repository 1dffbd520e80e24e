"""Blank maps, state cards and tally sheets to print."""
