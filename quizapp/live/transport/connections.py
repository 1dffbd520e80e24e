"""Two guards for the server's sockets: against Windows' limit, and clients that stop reading."""

import asyncio
import time
from collections.abc import Iterable
from selectors import SelectorKey, SelectSelector

MAX_PER_SELECT = 500
STALL_SECONDS = 60.0
_POLL_SECONDS = 0.005


class _ChunkedSelector(SelectSelector):
    """A selector for more sockets than one call of select() takes, which on Windows is 512.

    A browser keeps up to six open, so three classes can pass that, and asyncio would then crash.
    """

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        """Select in chunks when past the limit. It may then return early with nothing."""
        if len(self.get_map()) <= MAX_PER_SELECT:
            return super().select(timeout)
        keys, ready = list(self.get_map().values()), []
        for start in range(0, len(keys), MAX_PER_SELECT):
            with SelectSelector() as chunk:
                for key in keys[start : start + MAX_PER_SELECT]:
                    chunk.register(key.fileobj, key.events, key.data)
                ready += chunk.select(0)
        if not ready and (timeout is None or timeout > 0):
            time.sleep(min(timeout or _POLL_SECONDS, _POLL_SECONDS))
        return ready


def new_event_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(_ChunkedSelector())


class StallSweeper:
    """Hangs up on clients that have stopped reading. Closing would wait for them for ever."""

    def __init__(self) -> None:
        self._waiting: dict[asyncio.WriteTransport, tuple[int, float]] = {}
        """How many bytes each has left to send, and since when."""

    def sweep(self, transports: Iterable[asyncio.WriteTransport], patience: float) -> None:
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
