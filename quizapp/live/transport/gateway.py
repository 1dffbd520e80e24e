"""The ASGI app, which picks the thread for each request: streams, live requests, or a page."""

import asyncio
import re
from functools import partial
from typing import Any

from a2wsgi import WSGIMiddleware
from flask import Flask
from werkzeug.exceptions import HTTPException

from quizapp.core import flask_setup, uploads
from quizapp.live.screens import Reply
from quizapp.live.transport.batches import Batches
from quizapp.live.transport.live_thread import LiveThread
from quizapp.live.transport.request_parser import RequestParser
from quizapp.live.transport.stream import PATH, Message, Receive, Send, Streams

THREADS = 12
_BODY_SECONDS = 30
_UPLOAD_SECONDS = 180
_FROM_STAFF = re.compile(r"/(?:live|teacher/games)/[0-9]+/(?:teacher|projector)/(moves|view)")
_JOINING = re.compile(r"/(join/.*|student/(view)?|live/[0-9]+/seats/[0-9]+)?")
"""Short requests that come many at once. They queue for one thread: more would finish no sooner,
and each would take a share of the interpreter from the answers."""


class Gateway:
    def __init__(self, app: Flask, live: LiveThread) -> None:
        self._live = live
        self._parser, self._batches = RequestParser(app), Batches(app, live)
        self.streams = Streams(app, live, self._batches)
        self._flask: Any = WSGIMiddleware(app, workers=THREADS)  # type: ignore[arg-type]
        # Passwords queue for a thread of their own, so that no answer waits behind a hash.
        self._hashing: Any = WSGIMiddleware(app, workers=1)  # type: ignore[arg-type]
        self._joining: Any = WSGIMiddleware(app, workers=1)  # type: ignore[arg-type]
        self._app = app

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["method"] == "GET" and PATH.fullmatch(scope["path"]):
            await self.streams.serve(scope, receive, send, self._parser.parse(scope))
            return
        try:
            body = b""
            if scope["method"] != "GET":
                async with asyncio.timeout(_BODY_SECONDS) as deadline:
                    body = await self._read_body(scope, receive, deadline)
        except (TimeoutError, ConnectionError):
            await send({"type": "http.response.start", "status": 408})
            await send({"type": "http.response.body"})
            return
        request = self._parser.parse(scope, body)
        if request and (reply := await self._batches.answer(request)):
            await _send_reply(reply, send)
        else:
            await self._ask_flask(scope, body, send)

    async def _ask_flask(self, scope: Message, body: bytes, send: Send) -> None:
        async def replay() -> Message:
            return {"type": "http.request", "body": body}

        framing = (b"content-length", b"transfer-encoding")
        headers = [pair for pair in scope["headers"] if pair[0] not in framing]
        headers.append((b"content-length", b"%d" % len(body)))
        framed = {**scope, "headers": headers}
        if from_staff := _FROM_STAFF.fullmatch(scope["path"]):
            job = partial(self._live.ask_flask, framed, body)
            await _send_reply(await self._live.run(from_staff[1], job), send)
        else:
            await self._pool_for(scope)(framed, replay, send)

    def _pool_for(self, scope: Message) -> Any:
        if self._hashes_password(scope):
            return self._hashing
        return self._joining if _JOINING.fullmatch(scope["path"]) else self._flask

    def _hashes_password(self, scope: Message) -> bool:
        if scope["method"] != "POST":
            return False
        try:
            endpoint, _ = self._app.url_map.bind("").match(scope["path"], "POST")
        except HTTPException:
            return False
        return hasattr(self._app.view_functions[endpoint], "hashes_password")

    async def _read_body(
        self, scope: Message, receive: Receive, deadline: asyncio.Timeout
    ) -> bytes:
        """Read the body here, so that a request cut off by poor Wi-Fi holds no Flask thread.

        A body past the limit is cut short, and Flask refuses it by its length.
        """
        body, limit = bytearray(), uploads.DEFAULT_MAX_BYTES
        while len(body) <= limit:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionError
            body += message.get("body", b"")
            if not message.get("more_body"):
                break
            if len(body) > limit == uploads.DEFAULT_MAX_BYTES:
                limit = uploads.max_body_size(self._app, scope["method"], scope["path"])
                deadline.reschedule(asyncio.get_running_loop().time() + _UPLOAD_SECONDS)
        return bytes(body)


async def _send_reply(reply: Reply, send: Send) -> None:
    length = {"Content-Length": str(len(reply.body))} if reply.body else {}
    named = flask_setup.HEADERS | reply.headers | length
    headers = [(name.encode(), value.encode()) for name, value in named.items()]
    await send({"type": "http.response.start", "status": reply.status, "headers": headers})
    await send({"type": "http.response.body", "body": reply.body})
