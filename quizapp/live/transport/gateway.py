"""The ASGI app, which picks the thread for each request: streams, live requests, or a page."""

import re
from functools import partial

from flask import Flask

from quizapp.core import flask_setup, lanes
from quizapp.live.screens import Reply
from quizapp.live.transport.batches import Batches
from quizapp.live.transport.live_thread import LiveThread
from quizapp.live.transport.request_parser import RequestParser
from quizapp.live.transport.stream import PATH, Message, Receive, Send, Streams

THREADS = 12
_FROM_STAFF = re.compile(r"/(?:live|teacher/games)/[0-9]+/(?:teacher|projector)/(moves|view)")


class Gateway:
    def __init__(self, app: Flask, live: LiveThread) -> None:
        self._live = live
        self._parser, self._batches = RequestParser(app), Batches(app, live)
        self.streams = Streams(app, live, self._batches)
        self._lanes = lanes.Lanes(app)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        from_staff = _FROM_STAFF.fullmatch(scope["path"])
        if scope["method"] == "GET" and PATH.fullmatch(scope["path"]):
            await self.streams.serve(scope, receive, send, self._parser.parse(scope))
        elif not (from_staff or scope["path"].startswith("/live/")):
            await self._lanes(scope, receive, send)
        elif (body := await lanes.read_body(scope, receive, send)) is not None:
            request = self._parser.parse(scope, body)
            if request and (reply := await self._batches.answer(request)):
                await _send_reply(reply, send)
            elif from_staff:
                job = partial(self._live.ask_flask, lanes.with_length(scope, body), body)
                await _send_reply(await self._live.run(from_staff[1], job), send)
            else:
                await self._lanes(scope, lanes.replay(body), send)


async def _send_reply(reply: Reply, send: Send) -> None:
    length = {"Content-Length": str(len(reply.body))} if reply.body else {}
    named = flask_setup.HEADERS | reply.headers | length
    headers = [(name.encode(), value.encode()) for name, value in named.items()]
    await send({"type": "http.response.start", "status": reply.status, "headers": headers})
    await send({"type": "http.response.body", "body": reply.body})
