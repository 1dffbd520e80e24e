"""The map test: a numbered map, and a table to fill in on paper or on a device."""
