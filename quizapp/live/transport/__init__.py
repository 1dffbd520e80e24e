"""Carrying moves in and screens out: the ASGI gateway, batches and event streams."""
