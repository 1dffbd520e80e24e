"""The teacher's pages that make a link, and the substitute's that it opens."""
