"""Answering whatever requests from seats have queued up, all together.

A quiet server answers each request at once and alone, and a busy one does less work for each.

A batch only ever gives replies. A request that it turns away, and every one in a batch that fails,
is left to Flask's route, which answers it alone and words the error. That is safe because a move
that is sent again gets the same receipt.
"""

import asyncio
from collections import deque
from functools import partial

from flask import Flask
from werkzeug.test import create_environ

from quizapp.live.screens import Reply
from quizapp.live.transport import seat_requests
from quizapp.live.transport.live_thread import LiveThread
from quizapp.live.transport.seat_requests import SeatRequest

MAX_REQUESTS = 150
"""Bounds how long other writers wait for a batch."""
MAX_VIEWS = 40
"""Bounds how long a move waits for other people's screens."""
_PERIOD_SECONDS = 0.02
"""From one batch's start to the next unless requests were left over, or a school's heartbeats
alone would keep a core busy."""

_Waiting = tuple[SeatRequest, asyncio.Future[Reply | None]]


class Batches:
    def __init__(self, app: Flask, thread: LiveThread) -> None:
        self._app, self._thread = app, thread
        self._blank_environ = create_environ()  # Templates need one, to build their links.
        self._moves, self._views = deque[_Waiting](), deque[_Waiting]()
        self._working: asyncio.Task[None] | None = None

    def answer(self, request: SeatRequest) -> asyncio.Future[Reply | None]:
        """Queue a request, and return its future reply. None means that Flask must be asked."""
        reply: asyncio.Future[Reply | None] = asyncio.get_running_loop().create_future()
        (self._moves if request.move else self._views).append((request, reply))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
        return reply

    async def _work(self) -> None:
        loop = asyncio.get_running_loop()
        while self._moves or self._views:
            batch = _take(self._moves, MAX_REQUESTS)
            batch += _take(self._views, min(MAX_VIEWS, MAX_REQUESTS - len(batch)))
            next_at = loop.time() + (0 if self._moves or self._views else _PERIOD_SECONDS)
            requests = [request for request, _ in batch]
            replies = await self._thread.run("seats", partial(self._answer_all, requests))
            for (_, waiting), reply in zip(batch, replies, strict=True):
                if not waiting.cancelled():
                    waiting.set_result(reply)
            await asyncio.sleep(next_at - loop.time())

    def _answer_all(self, requests: list[SeatRequest]) -> list[Reply | None]:
        try:
            with self._app.request_context(dict(self._blank_environ)):
                found = seat_requests.answer_all(requests)
        except Exception:
            self._app.logger.info("A batch failed, so each request is tried alone.", exc_info=True)
            return [None] * len(requests)
        return [each if isinstance(each, Reply) else None for each in found]


def _take(queue: deque[_Waiting], limit: int) -> list[_Waiting]:
    return [queue.popleft() for _ in range(min(len(queue), limit))]
