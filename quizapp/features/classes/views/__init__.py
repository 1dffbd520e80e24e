"""The routes of classes."""
