"""How a map test looks on a device."""
