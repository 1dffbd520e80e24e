"""Serving the Flask app over ASGI. Each kind of page has its own threads, so none holds up another.

The threads are few. More would finish no sooner, and each would take a share of the interpreter
from the answers.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable, MutableMapping
from enum import Enum, auto
from functools import partial
from typing import Any
from urllib.parse import parse_qsl

from a2wsgi import WSGIMiddleware
from flask import Flask
from starlette.responses import JSONResponse
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import HTTPException

from quizapp import subprocess_call
from quizapp.core import uploads
from quizapp.core.access import View
from quizapp.core.printing import queue

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
_Serve = Callable[[Send], Awaitable[None]]

PAGE_THREADS = 4
_BUSY_SWITCH_SECONDS, _USUAL_SWITCH_SECONDS = 0.0005, 0.03
"""How long a thread may keep the interpreter. An answer needs it many times, so beside a slow page
it needs short turns. By itself, live play is faster with long ones."""
_GIVE_WAY_SECONDS = 0.05
_TURN_SECONDS = 7
"""Just short of when a page gives up, so that no reply is made for nobody."""
_BODY_SECONDS = 30
_UPLOAD_SECONDS = 180


class Lane(Enum):
    PAGES = auto()
    """Every view that declares no other. The only lane with more than one thread."""
    JOINING = auto()
    """Short requests that a class sends all at once."""
    ASSETS = auto()
    """Static files, without which no other lane's page could be shown."""
    HOME = auto()
    """A student's home page, which a class opens all at once, and which reads their year."""
    REWARDS = auto()
    """What a lesson won for a child, which a whole class asks for. It gives way to live play."""
    PASSWORDS = auto()
    """A form whose POST hashes a password. Its GET is an ordinary page."""
    BACKUPS = auto()
    """Downloading a whole database, which can take minutes."""
    HEALTH = auto()
    """The health check, which must answer however busy the rest are."""
    PRINTING = auto()
    """A PDF or an export. It waits in the print queue."""


def in_lane(lane: Lane) -> Callable[[View], View]:
    """Declare which threads serve a view."""

    def declare(view: View) -> View:
        vars(view)["lane"] = lane
        return view

    return declare


def lane_of(view: object, method: str) -> Lane:
    lane: Lane = getattr(view, "lane", Lane.PAGES)
    return Lane.PAGES if lane is Lane.PASSWORDS and method != "POST" else lane


def asks_to_wait(query: bytes) -> bool:
    """Return whether a request for a PDF wants the waiting page in its place."""
    return b"wait=1" in query.split(b"&")


class Lanes:
    """The ASGI app that runs each request on a thread of its view's lane."""

    def __init__(self, app: Flask, live_is_behind: Callable[[], bool]) -> None:
        self._app, self._urls, self._live_is_behind = app, app.url_map.bind(""), live_is_behind
        self._pools: dict[Lane, Any] = {
            lane: WSGIMiddleware(app, PAGE_THREADS if lane is Lane.PAGES else 1)  # type: ignore[arg-type]
            for lane in Lane
        }
        self.print_queue = queue.PrintQueue()
        self._in_hand, self._rewards_turn = 0, asyncio.Lock()
        sys.setswitchinterval(_USUAL_SWITCH_SECONDS)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        view = self._find_view(scope)
        body = await read_body(scope, receive, send, uploads.max_body_size(view))
        if body is None:
            return
        lane = lane_of(view, scope["method"])
        if lane is Lane.PRINTING and asks_to_wait(scope["query_string"]):
            lane = Lane.JOINING
        scope = {**with_length(scope, body), queue.SCOPE_KEY: self.print_queue}
        serve = partial(self._serve, lane, scope, replay(body))
        if lane is Lane.PRINTING:
            args = MultiDict(parse_qsl(scope["query_string"].decode("latin-1")))
            job = self.print_queue.add(args.get("ticket", ""), queue.is_short(view, args))
            await self._print(job, serve, receive, send)
        elif lane is Lane.REWARDS:
            await self._give_way(serve, receive, send)
        else:
            await serve(send)

    def close(self) -> None:
        """Stop the print worker, and drop the requests that wait for a thread."""
        for job in self.print_queue.jobs:
            job.dropped.set()
        for pool in self._pools.values():
            pool.executor.shutdown(wait=False, cancel_futures=True)

    async def _serve(self, lane: Lane, scope: Message, receive: Receive, send: Send) -> None:
        """Run a request on a thread, and meanwhile have threads take short turns."""
        self._in_hand += 1
        sys.setswitchinterval(_BUSY_SWITCH_SECONDS)
        try:
            await self._pools[lane](scope, receive, send)
        finally:
            self._in_hand -= 1
            if not self._in_hand:
                sys.setswitchinterval(_USUAL_SWITCH_SECONDS)

    async def _give_way(self, serve: _Serve, receive: Receive, send: Send) -> None:
        """Serve a request once live play has caught up, or tell its page to ask again."""
        made: list[Message] = []

        async def keep(message: Message) -> None:
            made.append(message)

        try:
            async with asyncio.timeout(_TURN_SECONDS) as deadline, self._rewards_turn:
                while self._live_is_behind():
                    await asyncio.sleep(_GIVE_WAY_SECONDS)
                deadline.reschedule(None)
                await serve(keep)
        except TimeoutError:
            await JSONResponse({}, 503)({"type": "http"}, receive, keep)
        for message in made:  # Only now, so that a slow client holds up nobody.
            await send(message)

    async def _print(self, job: queue.Job, serve: _Serve, receive: Receive, send: Send) -> None:
        """Serve a request when its turn comes, unless its client has gone."""

        async def drop_on_disconnect() -> None:
            for _ in range(2):  # A GET's empty body comes first.
                if (await receive())["type"] == "http.disconnect":
                    self.print_queue.drop(job)
                    break

        async def leave_and_send(message: Message) -> None:
            self.print_queue.remove(job)  # The file is made, so a slow download holds up nobody.
            await send(message)

        watcher = asyncio.create_task(drop_on_disconnect())
        token = subprocess_call.cancel_event.set(job.dropped)
        try:
            await job.may_go.wait()
            await (_send_timeout(send) if job.dropped.is_set() else serve(leave_and_send))
        finally:
            watcher.cancel()
            job.dropped.set()  # In case this task was cancelled while the worker ran.
            self.print_queue.remove(job)
            subprocess_call.cancel_event.reset(token)

    def _find_view(self, scope: Message) -> object:
        try:
            endpoint, _ = self._urls.match(scope["path"], scope["method"])
        except HTTPException:
            return None
        return self._app.view_functions[endpoint]


async def read_body(
    scope: Message, receive: Receive, send: Send, limit: int = uploads.DEFAULT_MAX_BYTES
) -> bytes | None:
    """Return a request's body, or answer 408 and return None if it does not all come.

    It is read here so that a request cut off by poor Wi-Fi holds no thread. A body past the limit
    is cut short, and Flask refuses it by its length.
    """
    body, more = bytearray(), scope["method"] != "GET"
    try:
        async with asyncio.timeout(_BODY_SECONDS) as deadline:
            while more and len(body) <= limit:
                message, before = await receive(), len(body)
                if message["type"] == "http.disconnect":
                    raise ConnectionError
                body += message.get("body", b"")
                more = message.get("more_body", False)
                if before <= uploads.DEFAULT_MAX_BYTES < len(body):
                    deadline.reschedule(asyncio.get_running_loop().time() + _UPLOAD_SECONDS)
    except (TimeoutError, ConnectionError):
        await _send_timeout(send)
        return None
    return bytes(body)


async def _send_timeout(send: Send) -> None:
    await send({"type": "http.response.start", "status": 408})
    await send({"type": "http.response.body"})


def with_length(scope: Message, body: bytes) -> Message:
    """Return a copy of the scope whose headers give this body's length, as WSGI needs."""
    framing = (b"content-length", b"transfer-encoding")
    headers = [pair for pair in scope["headers"] if pair[0] not in framing]
    return {**scope, "headers": [*headers, (b"content-length", b"%d" % len(body))]}


def replay(body: bytes) -> Receive:
    """Return a `receive` that gives a body which has been read already."""

    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    return receive
