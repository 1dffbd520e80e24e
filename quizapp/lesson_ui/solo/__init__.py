"""How self-paced lessons are shown."""
