"""A class's unit: planning it, and running each week from the class page."""
