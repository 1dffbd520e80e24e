"""Growth from a pre-test to the latest tests."""
