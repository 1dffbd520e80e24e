"""Flask's checks of the host and of CSRF, for the live routes, which have no Flask request."""

import io
from functools import lru_cache

from flask import Flask
from flask_wtf.csrf import CSRFError
from starlette.types import Scope

from quizapp.core.access import Sender

_CHECKED = {
    name: f"HTTP_{name.decode().upper().replace('-', '_')}"
    for name in (b"host", b"referer", b"cookie", b"x-csrftoken", b"x-csrf-token")
}
_MAX_REMEMBERED = 4096
_MAX_BYTES = 2048  # With _MAX_REMEMBERED, this bounds the memory.

_Headers = tuple[tuple[bytes, bytes], ...]


class Senders:
    """Remembers each verdict, which depends on the headers and the secret key alone."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._remembered = lru_cache(_MAX_REMEMBERED)(self._read)

    def check(self, scope: Scope) -> Sender:
        """Return who sent a request, or raise what Flask would. It does not find their sign-in."""
        headers = tuple([pair for pair in scope["headers"] if pair[0] in _CHECKED])
        small = sum([len(value) for _, value in headers]) <= _MAX_BYTES
        sender, may_post = (self._remembered if small else self._read)(scope["scheme"], headers)
        if scope["method"] == "POST" and not may_post:
            raise CSRFError
        return sender

    def _read(self, scheme: str, headers: _Headers) -> tuple[Sender, bool]:
        environ = {
            key: b"; ".join(values).decode("latin-1")
            for name, key in _CHECKED.items()
            if (values := [value for each, value in headers if each == name])
        }
        environ |= {"REQUEST_METHOD": "POST", "wsgi.url_scheme": scheme, "PATH_INFO": "/"}
        with self._app.request_context({**environ, "wsgi.input": io.BytesIO()}) as context:
            sender = Sender(context.request.cookies.to_dict(), context.request.host_url)
            try:
                self._app.extensions["csrf"].protect()
            except CSRFError:
                return sender, False
        return sender, True
