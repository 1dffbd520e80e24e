"""A student's practice rounds, and their record of the 50 states."""
