"""Sending a response gzipped, to a browser that allows it."""

from collections.abc import Callable

from flask import Response, request


def response(body: bytes, zipped: Callable[[], bytes], mimetype: str) -> Response:
    """Return a response of `body`, or of what `zipped` gives if the browser accepts gzip."""
    accepted = request.accept_encodings["gzip"] > 0
    made = Response(zipped() if accepted else body, mimetype=mimetype)
    made.vary.add("Accept-Encoding")
    if accepted:
        made.content_encoding = "gzip"
    return made
