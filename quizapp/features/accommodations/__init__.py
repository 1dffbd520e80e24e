"""What one student needs: more time, fewer choices, larger text or Spanish."""
