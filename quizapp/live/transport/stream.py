"""Server-Sent Events: a live view, sent again whenever it changes.

A stream only ever repeats the request that a browser would poll with, with the browser's own
cookies. So every push passes the same sign-in checks, and no connection to the database is held.
"""

import asyncio
import random
import re
import time
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from flask import Flask

from quizapp.live.presence import Activity
from quizapp.live.screens import DIGEST, FOLLOWS_COUNT, Reply
from quizapp.live.transport.batches import Batches
from quizapp.live.transport.live_thread import LiveThread
from quizapp.live.transport.seat_requests import SeatRequest

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

PATH = re.compile(r"/live/([0-9]{1,9})/(?:teacher|projector|seats/([0-9]{1,9}))/stream")
FROM_STREAM = "quizapp.from_stream"

_SEAT_BEAT_SECONDS = 10
_STAFF_BEAT_SECONDS = 2  # Also how soon a teacher sees a request to join, or a student go quiet.
_ROUND_SECONDS = 0.2  # A burst of answers is a few counts, not one each.
_COUNTS_SHARE = 0.1
"""Of one core. Teachers' counts slow down before students' answers do."""
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


@dataclass(eq=False)
class _Watcher:
    scope: Message
    request: SeatRequest | None
    match_id: int
    seat: int | None
    staff: bool
    """Follows the count of answers, as a seat does while its student is the Quizmaster."""
    if_none_match: str = ""
    due: float = float("inf")
    """When it is sent a view even if the match stays as it is."""
    cost: float = 0
    """The processor's seconds for a staff view."""
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    ended: bool = False

    def end(self) -> None:
        self.ended = True
        self.wake.set()


class Streams:
    """The open streams, on the paths that match PATH. Make it inside the running event loop."""

    def __init__(self, app: Flask, thread: LiveThread, batches: Batches) -> None:
        self._thread, self._batches = thread, batches
        self._activity: Activity = app.extensions["activity"]
        self._loop = asyncio.get_running_loop()
        self._watchers: dict[int, set[_Watcher]] = {}
        self._counted: set[int] = set()
        """Matches with a change for their staff alone. Other threads add to it."""
        self._stopping = False
        self._activity.listeners.append(self._on_change)
        self._rounds = asyncio.create_task(self._make_rounds())

    def end_all(self) -> None:
        """End the open streams, which would keep the server from stopping."""
        self._stopping = True
        self._rounds.cancel()
        self._activity.listeners.remove(self._on_change)
        for watcher in self._all_watchers():
            watcher.end()

    def _all_watchers(self) -> list[_Watcher]:
        return [watcher for watchers in self._watchers.values() for watcher in watchers]

    def _on_change(self, match_id: int, to_everyone: bool) -> None:
        if to_everyone:
            self._loop.call_soon_threadsafe(self._wake, match_id)
        else:
            self._counted.add(match_id)

    def _wake(self, match_id: int) -> None:
        """Wake a match's watchers. The teacher's costly view waits: a press has it in its reply."""
        for watcher in self._watchers.get(match_id, ()):
            if watcher.scope["path"].endswith("/teacher/stream"):
                watcher.due = 0
            else:
                watcher.wake.set()

    async def _make_rounds(self) -> None:
        """Wake whoever is due, and rest after each in proportion to the work that it makes."""
        while True:
            await asyncio.sleep(_ROUND_SECONDS)
            while self._counted:
                for watcher in self._watchers.get(self._counted.pop(), ()):
                    watcher.due = 0 if watcher.staff else watcher.due
            for watcher in self._all_watchers():
                if watcher.due <= time.monotonic():
                    watcher.wake.set()
                    if watcher.staff:
                        await asyncio.sleep(watcher.cost / _COUNTS_SHARE)

    async def serve(
        self, scope: Message, receive: Receive, send: Send, request: SeatRequest | None
    ) -> None:
        found = PATH.fullmatch(scope["path"])
        assert found is not None
        match_id, seat = int(found[1]), int(found[2]) if found[2] else None
        watcher = _Watcher(scope, request, match_id, seat, staff=seat is None)
        self._watchers.setdefault(match_id, set()).add(watcher)
        disconnect = asyncio.create_task(_end_on_disconnect(receive, watcher))
        try:
            await self._push(watcher, send)
        finally:
            disconnect.cancel()
            self._watchers[match_id].discard(watcher)
            if not self._watchers[match_id]:
                del self._watchers[match_id]

    async def _push(self, watcher: _Watcher, send: Send) -> None:
        view = await self._fetch(watcher)
        if view.status != 200:
            headers = [(b"content-type", b"application/json")]
            await send({"type": "http.response.start", "status": view.status, "headers": headers})
            await send({"type": "http.response.body", "body": view.body})
            return
        await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        while view.status in (200, 204):
            _record_view(watcher, view)
            await send(_event(view))
            del view  # A school's last screens would stay in memory.
            await watcher.wake.wait()
            if watcher.ended:
                break
            watcher.wake.clear()
            view = await self._fetch(watcher)
        if watcher.seat is not None and not self._stopping:  # Other processes may carry on.
            self._activity.left(watcher.match_id, watcher.seat)
        await send({"type": "http.response.body"})

    async def _fetch(self, watcher: _Watcher) -> Reply:
        # Jitter the heartbeat, so that a school's streams do not all send at once.
        seat_beat = _SEAT_BEAT_SECONDS * random.uniform(0.5, 1)
        watcher.due = time.monotonic() + (_STAFF_BEAT_SECONDS if watcher.staff else seat_beat)
        if watcher.request and not watcher.staff:
            request = watcher.request._replace(if_none_match=watcher.if_none_match)
            if view := await self._batches.answer(request):
                return view
        return await self._thread.run("streams", partial(self._ask_flask, watcher))

    def _ask_flask(self, watcher: _Watcher) -> Reply:
        started = time.thread_time()
        path = watcher.scope["path"].removesuffix("stream") + "view"
        query = f"have={watcher.if_none_match}".encode()
        poll = {**watcher.scope, "path": path, "query_string": query}
        more = {FROM_STREAM: True, "HTTP_ACCEPT": "application/json"}
        view = self._thread.ask_flask(poll, b"", **more)
        watcher.cost = min(time.thread_time() - started, _COUNTS_SHARE)  # So rests are short.
        return view


def _event(view: Reply) -> Message:
    event = b"data: %s\n\n" % (view.body or b"null")  # Null says "still here".
    return {"type": "http.response.body", "body": event, "more_body": True}


def _record_view(watcher: _Watcher, view: Reply) -> None:
    watcher.if_none_match = view.headers[DIGEST]
    staff = watcher.seat is None or FOLLOWS_COUNT in view.headers
    if staff and not watcher.staff:
        watcher.due = 0  # An answer may have come in since this view was built.
    watcher.staff = staff


async def _end_on_disconnect(receive: Receive, watcher: _Watcher) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    watcher.end()
