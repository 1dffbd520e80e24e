"""Server-Sent Events: a live view, sent again whenever it changes.

A stream only ever repeats the call that a browser would poll with. So every push passes the same
sign-in checks, and no connection to the database is held.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from sse_starlette import EventSourceResponse, ServerSentEvent

from quizapp.live.presence import Activity
from quizapp.live.screens import DIGEST, FOLLOWS_COUNT, Reply
from quizapp.live.transport.calls import Call
from quizapp.live.transport.live_thread import LiveThread

_PING_SECONDS = 10
_STAFF_BEAT_SECONDS = 2  # How soon a teacher sees a request to join, or a student go quiet.
_ROUND_SECONDS = 0.2  # A burst of answers is a few counts, not one each.
_COUNT_GAP_SECONDS = 0.02  # Teachers' counts slow down before students' answers do.
_STILL_HERE = ServerSentEvent("null", sep="\n")


@dataclass(eq=False)
class _Watcher:
    call: Call
    wake: asyncio.Event = field(default_factory=asyncio.Event)


class Streams:
    """The open streams. Make it inside the running event loop."""

    def __init__(self, activity: Activity, live: LiveThread) -> None:
        self._activity, self._live, self._loop = activity, live, asyncio.get_running_loop()
        self._watchers: dict[int, set[_Watcher]] = {}
        self._due: dict[_Watcher, float] = {}
        """Those that follow the count of answers, and when each is drawn even if it stays."""
        self._counted: set[int] = set()
        """Matches with a change for their staff alone. Other threads add to it."""
        activity.listeners.append(self._on_change)
        self._rounds = asyncio.create_task(self._make_rounds())

    def close(self) -> None:
        self._rounds.cancel()
        self._activity.listeners.remove(self._on_change)

    def _on_change(self, match_id: int, to_everyone: bool) -> None:
        if to_everyone:
            self._loop.call_soon_threadsafe(self._wake, match_id)
        else:
            self._counted.add(match_id)

    def _wake(self, match_id: int) -> None:
        """Wake a match's watchers. The teacher's costly view waits: a press has it in its reply."""
        for watcher in self._watchers.get(match_id, ()):
            if watcher.call.args.get("role") == "teacher":
                self._due[watcher] = 0
            else:
                watcher.wake.set()

    async def _make_rounds(self) -> None:
        while True:
            await asyncio.sleep(_ROUND_SECONDS)
            counted = {self._counted.pop() for _ in range(len(self._counted))}
            for watcher, due in list(self._due.items()):
                if due <= time.monotonic() or watcher.call.args["match_id"] in counted:
                    watcher.wake.set()
                    await asyncio.sleep(_COUNT_GAP_SECONDS)

    def response(self, call: Call, first: Reply) -> EventSourceResponse:
        async def on_close(_message: object) -> None:
            if "number" in call.args:
                self._activity.left(call.args["match_id"], call.args["number"])

        return EventSourceResponse(
            self._events(call, first),
            headers={"Content-Type": "text/event-stream"},
            ping=_PING_SECONDS,
            ping_message_factory=lambda: _STILL_HERE,
            client_close_handler_callable=on_close,
        )

    async def _events(self, call: Call, view: Reply | Exception) -> AsyncIterator[bytes]:
        watcher, match_id = _Watcher(call), call.args["match_id"]
        self._watchers.setdefault(match_id, set()).add(watcher)
        watcher.wake.set()  # It may have changed since the first view was drawn.
        try:
            while isinstance(view, Reply):
                call = call._replace(have=view.headers[DIGEST])
                if "role" in call.args or FOLLOWS_COUNT in view.headers:
                    # A new Quizmaster may have missed an answer, so is due at once.
                    beat = _STAFF_BEAT_SECONDS if watcher in self._due else 0
                    self._due[watcher] = time.monotonic() + beat
                else:
                    self._due.pop(watcher, None)
                if view.body:
                    yield b"data: %s\n\n" % view.body
                del view  # A school's last screens would stay in memory.
                await watcher.wake.wait()
                watcher.wake.clear()
                view = await self._live.ask(call)
        finally:
            self._due.pop(watcher, None)
            self._watchers[match_id].discard(watcher)
            if not self._watchers[match_id]:
                del self._watchers[match_id]
