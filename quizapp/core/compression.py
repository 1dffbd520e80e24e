"""Sending a response gzipped, to a browser that allows it."""

import struct
import zlib
from collections.abc import AsyncIterable, AsyncIterator, Callable
from functools import lru_cache

from flask import Response, request
from starlette.datastructures import Headers
from starlette.types import Scope
from werkzeug.http import parse_accept_header

_GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
_LAST_BLOCK = b"\x03\0"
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


async def gzip_events(events: AsyncIterable[bytes]) -> AsyncIterator[bytes]:
    """Gzip a stream so that each event can be read at once, and what repeats costs almost nothing.

    Starlette's middleware keeps a compressor for each stream, and a school's would take 280 MB.
    This keeps only the last event, and gives that to a new compressor as its dictionary.
    """
    recent, crc, size = b"", 0, 0
    async for event in events:
        small = len(event) < _SMALL_BYTES
        zipped = (b"" if size else _GZIP_HEADER) + _deflated(event, b"" if small else recent)
        recent = (recent + event if small else event)[-_WINDOW_BYTES:]
        crc, size = zlib.crc32(event, crc), size + len(event)
        yield zipped
    yield (b"" if size else _GZIP_HEADER) + _LAST_BLOCK + struct.pack("<II", crc, size % 2**32)


def _deflated(event: bytes, before: bytes) -> bytes:
    deflate = zlib.compressobj(wbits=-zlib.MAX_WBITS, zdict=before)
    return deflate.compress(event) + deflate.flush(zlib.Z_SYNC_FLUSH)
