"""The one thread that makes the moves of live lessons, runs their clock and draws their screens.

More threads would finish no sooner: they share one interpreter. A quiet server answers each call
at once and alone, and a busy one takes all that have queued, and so does less work for each.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing

from flask import Flask

from quizapp.core import database
from quizapp.core.database.class_cache import ClassCache
from quizapp.live.screens import Reply
from quizapp.live.transport import batches
from quizapp.live.transport.calls import Call

MAX_MOVES = 150
"""Bounds how long other writers wait for a batch."""
MAX_SCREENS = 40
"""Bounds how long a move waits for other people's screens, and again for their polls."""
_POLL_SECONDS = 0.05
"""How long a poll may wait for company, or a school's heartbeats would each be a batch."""
_BUSY_POLL_SECONDS = 0.25
_TICK_SECONDS = 0.25

_Waiting = tuple[Call, asyncio.Future[Reply | Exception], Hashable]


class LiveThread:
    """Make it inside the event loop. `tick` is the clock, and returns whether more is due now."""

    def __init__(self, app: Flask, tick: Callable[[], bool]) -> None:
        self._app, self._tick, self._loop = app, tick, asyncio.get_running_loop()
        self._moves, self._screens, self._polls = (deque[_Waiting]() for _ in range(3))
        self._repeatable: dict[Hashable, asyncio.Future[Reply | Exception]] = {}
        self._wake, self._closed = threading.Event(), False
        with app.app_context():
            self.cache = ClassCache(database.db.engine)
        self._thread = threading.Thread(target=self._run, name="live", daemon=True)
        self._thread.start()

    def ask(self, call: Call) -> asyncio.Future[Reply | Exception]:
        """Queue a call, and return its future reply, or the reason why there is none.

        A page's repeat of a call that still waits shares its reply, so overload cannot feed itself.
        """
        is_poll, is_move = call.have and not call.streaming, call.is_move
        key = call.view, id(call.sender), *call.args.values(), call.have, call.body
        if (is_poll or is_move) and key in self._repeatable:
            return self._repeatable[key]
        reply = self._loop.create_future()
        if is_poll or is_move:
            self._repeatable[key] = reply
        queue = self._polls if is_poll else self._moves if is_move else self._screens
        queue.append((call, reply, key))
        if not is_poll:
            self._loop.call_soon(self._wake.set)  # After whatever else is ready to be queued.
        return reply

    def is_behind(self) -> bool:
        return len(self._moves) + len(self._screens) + len(self._polls) > MAX_SCREENS

    def close(self) -> None:
        self._closed = True
        self._wake.set()
        self._thread.join()

    def _run(self) -> None:
        tick_at = polls_at = time.monotonic() + _TICK_SECONDS
        with closing(self.cache):
            while not self._closed:
                if time.monotonic() >= tick_at:
                    tick_at = self._run_clock() + time.monotonic()
                batch = _take(self._moves, MAX_MOVES) + _take(self._screens, MAX_SCREENS)
                if not batch or time.monotonic() >= polls_at:
                    batch += _take(self._polls, MAX_SCREENS)
                    polls_at = time.monotonic() + (0 if self._polls else _BUSY_POLL_SECONDS)
                if batch:
                    with self._app.app_context():
                        replies = batches.answer_all(self.cache, [each[0] for each in batch])
                    self._loop.call_soon_threadsafe(self._deliver, batch, replies)
                if not (self._moves or self._screens or len(self._polls) >= MAX_SCREENS):
                    self._wake.wait(min(_POLL_SECONDS, tick_at - time.monotonic()))
                    self._wake.clear()

    def _deliver(self, batch: Sequence[_Waiting], replies: Sequence[Reply | Exception]) -> None:
        for (_, waiting, key), reply in zip(batch, replies, strict=True):
            self._repeatable.pop(key, None)
            if not waiting.cancelled():
                waiting.set_result(reply)

    def _run_clock(self) -> float:
        """Tick, and return the seconds until the next."""
        self.cache.forget_idle()
        self.cache.close()  # The pool checks a connection, and the database may have restarted.
        try:
            with database.using(self.cache):
                return 0 if self._tick() else _TICK_SECONDS
        except Exception:
            self._app.logger.exception("A timer or a bot could not make its move.")
            return 5


def _take(queue: deque[_Waiting], limit: int) -> list[_Waiting]:
    return [queue.popleft() for _ in range(min(len(queue), limit))]
