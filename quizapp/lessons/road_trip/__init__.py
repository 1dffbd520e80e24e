"""Road Trip: each child answers at their own speed, and right answers drive a truck."""
