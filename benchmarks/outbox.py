"""Sending a move or a poll until it is answered, as request.js and outbox.js do."""

import asyncio

from benchmarks.wire import Browser, Reply

PATIENCE_SECONDS = (1.5, 3, 6)
"""How long each try goes unanswered before the next is sent. The last repeats."""
AFTER_FAILURE_SECONDS = 1
MAX_OPEN_TRIES = 2


class Delivery:
    """One request on its way. `answer` is the first reply that is not a 502, 503 or 504."""

    def __init__(self, browser: Browser, path: str, body: bytes | None) -> None:
        self._browser, self._path, self._body = browser, path, body
        self._loop = asyncio.get_running_loop()
        self._open: list[asyncio.Future[Reply]] = []
        self.answer: asyncio.Future[Reply] = self._loop.create_future()
        self.tries = 0
        self._try()

    def _try(self) -> None:
        if self.answer.done():
            return
        if len(self._open) == MAX_OPEN_TRIES:
            self._open.pop(0).cancel()
        self._open.append(self._browser.request(self._path, self._body))
        self._open[-1].add_done_callback(self._ended)
        patience = PATIENCE_SECONDS[min(self.tries, len(PATIENCE_SECONDS) - 1)]
        self._timer = self._loop.call_later(patience, self._try)
        self.tries += 1

    def _ended(self, attempt: asyncio.Future[Reply]) -> None:
        if attempt.cancelled():
            return
        failed = attempt.exception() or attempt.result().status > 500
        self._open = [other for other in self._open if other is not attempt]
        if self.answer.done() or (failed and self._open):
            return
        self._timer.cancel()
        if failed:
            self._timer = self._loop.call_later(AFTER_FAILURE_SECONDS, self._try)
        else:
            self.answer.set_result(attempt.result())
            for other in self._open:
                other.cancel()
