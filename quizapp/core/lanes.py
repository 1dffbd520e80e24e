"""Serving the Flask app over ASGI. Each kind of page has its own threads, so none holds up another.

The threads are few. More would finish no sooner, and each would take a share of the interpreter
from the answers.
"""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from enum import Enum, auto
from typing import Any

from a2wsgi import WSGIMiddleware
from flask import Flask
from werkzeug.exceptions import HTTPException

from quizapp.core import uploads
from quizapp.core.access import View

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

PAGE_THREADS = 4
_BODY_SECONDS = 30
_UPLOAD_SECONDS = 180


class Lane(Enum):
    PAGES = auto()
    """Every view that declares no other. The only lane with more than one thread."""
    JOINING = auto()
    """Short requests that a class sends all at once."""
    HOME = auto()
    """A student's home page, which a class opens all at once, and which reads their year."""
    PASSWORDS = auto()
    """A form whose POST hashes a password. Its GET is an ordinary page."""
    HEALTH = auto()
    PRINTING = auto()


def in_lane(lane: Lane) -> Callable[[View], View]:
    """Declare which threads serve a view."""

    def declare(view: View) -> View:
        vars(view)["lane"] = lane
        return view

    return declare


def lane_of(view: object, method: str) -> Lane:
    lane: Lane = getattr(view, "lane", Lane.PAGES)
    return Lane.PAGES if lane is Lane.PASSWORDS and method != "POST" else lane


class Lanes:
    """The ASGI app that runs each request on a thread of its view's lane."""

    def __init__(self, app: Flask) -> None:
        self._app, self._urls = app, app.url_map.bind("")
        self._pools: dict[Lane, Any] = {
            lane: WSGIMiddleware(app, PAGE_THREADS if lane is Lane.PAGES else 1)  # type: ignore[arg-type]
            for lane in Lane
        }

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        view = self._find_view(scope)
        body = await read_body(scope, receive, send, uploads.max_body_size(view))
        if body is not None:
            pool = self._pools[lane_of(view, scope["method"])]
            await pool(with_length(scope, body), replay(body), send)

    def close(self) -> None:
        """Drop the requests that wait for a thread. Those that have one finish."""
        for pool in self._pools.values():
            pool.executor.shutdown(wait=False, cancel_futures=True)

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
        await send({"type": "http.response.start", "status": 408})
        await send({"type": "http.response.body"})
        return None
    return bytes(body)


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
