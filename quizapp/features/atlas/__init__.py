"""The atlas: a map, and a card for each state."""
