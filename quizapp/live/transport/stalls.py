"""Hanging up on a client that has stopped reading. Closing would wait for it for ever."""

import time
from asyncio import WriteTransport
from collections.abc import Iterable

PATIENCE_SECONDS = 60.0


class Stalls:
    def __init__(self) -> None:
        self._waiting: dict[WriteTransport, tuple[int, float]] = {}
        """How many bytes each has left to send, and since when."""

    def sweep(self, transports: Iterable[WriteTransport], patience: float) -> None:
        """Abort each transport whose unsent bytes have not moved for `patience` seconds."""
        now, before, self._waiting = time.monotonic(), self._waiting, {}
        for transport in transports:
            if unsent := transport.get_write_buffer_size():
                was, since = before.get(transport, (0, now))
                since = since if was == unsent else now
                if now - since >= patience:
                    transport.abort()
                else:
                    self._waiting[transport] = unsent, since
