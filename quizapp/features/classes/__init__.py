"""A teacher's classes and their students."""
