"""Waiting on more sockets than one call of select() takes, which on Windows is 512.

A browser keeps up to six open, so three classes can pass that, and asyncio would then crash.
"""

import asyncio
import time
from selectors import SelectorKey, SelectSelector

AT_A_TIME = 500
_POLL_SECONDS = 0.005


class ManySockets(SelectSelector):
    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        """Select in batches when past the limit. It may then return early with nothing."""
        if len(self.get_map()) <= AT_A_TIME:
            return super().select(timeout)
        keys, ready = list(self.get_map().values()), []
        for start in range(0, len(keys), AT_A_TIME):
            with SelectSelector() as batch:
                for key in keys[start : start + AT_A_TIME]:
                    batch.register(key.fileobj, key.events, key.data)
                ready += batch.select(0)
        if not ready and (timeout is None or timeout > 0):
            time.sleep(min(timeout or _POLL_SECONDS, _POLL_SECONDS))
        return ready


def new_event_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(ManySockets())
