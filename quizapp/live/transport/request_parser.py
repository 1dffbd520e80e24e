"""Parsing a seat's request straight from an ASGI request, with Flask's own checks."""

import io
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from flask import Flask
from werkzeug.exceptions import HTTPException

from quizapp.core import access, uploads
from quizapp.core.access import Who
from quizapp.live.transport import move_json
from quizapp.live.transport.seat_requests import SeatRequest

_PATH = re.compile(r"/live/([0-9]{1,9})/seats/([0-9]{1,9})/(view|stream|moves)")
_QUERY = re.compile(rb"(?:have=([0-9a-f]+))?")
_CREDENTIALS = {
    b"host": "HTTP_HOST",
    b"referer": "HTTP_REFERER",
    b"cookie": "HTTP_COOKIE",
    b"x-csrftoken": "HTTP_X_CSRFTOKEN",
}
_CACHE_SIZE = 4096
_MAX_BYTES = 2048  # With _CACHE_SIZE, this bounds the memory.

_Headers = tuple[tuple[bytes, bytes], ...]


class RequestParser:
    def __init__(self, app: Flask) -> None:
        self._app = app
        # It depends on the headers and the secret key alone. The sign-in is looked up every time.
        self._token = lru_cache(_CACHE_SIZE)(self._checked_token)

    def parse(self, scope: Mapping[str, Any], body: bytes = b"") -> SeatRequest | None:
        """Parse a seat's request. Return None for any other or faulty one: those are Flask's."""
        path, query = _PATH.fullmatch(scope["path"]), _QUERY.fullmatch(scope["query_string"])
        if not (path and query) or scope["method"] != ("POST" if path[3] == "moves" else "GET"):
            return None
        headers = tuple(pair for pair in scope["headers"] if pair[0] in _CREDENTIALS)
        if len(body) > uploads.DEFAULT_MAX_BYTES or sum(len(v) for _, v in headers) > _MAX_BYTES:
            return None
        try:
            token = self._token(scope["method"], scope["scheme"], headers)
            move = move_json.read(body) if path[3] == "moves" else None
        except HTTPException:
            return None
        if_none_match = query[1].decode() if query[1] and not move else None
        return SeatRequest(
            token, int(path[1]), int(path[2]), move, if_none_match, path[3] == "stream"
        )

    def _checked_token(self, method: str, scheme: str, headers: _Headers) -> str | None:
        """Return the student's sign-in token, after Flask's checks of the host and of CSRF."""
        environ = {_CREDENTIALS[name]: value.decode("latin-1") for name, value in headers}
        environ |= {"REQUEST_METHOD": method, "wsgi.url_scheme": scheme, "PATH_INFO": "/"}
        with self._app.request_context({**environ, "wsgi.input": io.BytesIO()}) as context:
            if bad_host := context.request.routing_exception:
                raise bad_host
            self._app.extensions["csrf"].protect()
            return access.token(Who.STUDENT)
