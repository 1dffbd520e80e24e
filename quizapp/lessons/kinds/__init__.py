"""The kinds of question about states. Each is one record in `registry.KINDS`."""
