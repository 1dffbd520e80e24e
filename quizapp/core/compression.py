"""Sending a response gzipped, to a browser that allows it."""

import struct
import zlib
from collections.abc import Callable
from functools import lru_cache

from flask import Response, request
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from werkzeug.http import parse_accept_header

_GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
_WINDOW_BYTES = 2**zlib.MAX_WBITS
_SMALL_BYTES = 64


def response(body: bytes, zipped: Callable[[], bytes], mimetype: str) -> Response:
    """Return a response of `body`, or of what `zipped` gives if the browser accepts gzip."""
    accepted = request.accept_encodings["gzip"] > 0
    made = Response(zipped() if accepted else body, mimetype=mimetype)
    made.vary.add("Accept-Encoding")
    if accepted:
        made.content_encoding = "gzip"
    return made


def accepts_gzip(scope: Scope) -> bool:
    return _allows_gzip(Headers(scope=scope).get("accept-encoding", ""))


@lru_cache(16)
def _allows_gzip(accepted: str) -> bool:
    return parse_accept_header(accepted)["gzip"] > 0


class GzipEvents:
    """ASGI middleware that gzips one event stream, so that what repeats costs almost nothing.

    Starlette's keeps a compressor for each stream, and a school's would take 280 MB. This keeps
    only the last event, and gives that to a new compressor as its dictionary.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app, self._recent, self._crc, self._size = app, b"", 0, 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_zipped(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Encoding"] = "gzip"
            else:
                message["body"] = self._zipped(message["body"], not message.get("more_body"))
            await send(message)

        await self._app(scope, receive, send_zipped if accepts_gzip(scope) else send)

    def _zipped(self, event: bytes, last: bool) -> bytes:
        small, head = len(event) < _SMALL_BYTES, b"" if self._size else _GZIP_HEADER
        known = b"" if small else self._recent
        deflate = zlib.compressobj(wbits=-zlib.MAX_WBITS, zdict=known)
        body = deflate.compress(event) + deflate.flush(zlib.Z_FINISH if last else zlib.Z_SYNC_FLUSH)
        self._recent = (self._recent + event if small else event)[-_WINDOW_BYTES:]
        self._crc, self._size = zlib.crc32(event, self._crc), self._size + len(event)
        return head + body + (struct.pack("<II", self._crc, self._size % 2**32) if last else b"")
