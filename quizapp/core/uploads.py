"""How large a request may be. A route that takes a large file says so, with `@max_upload_size`."""

import io
from collections.abc import Callable
from typing import IO, Any

from flask import Request, current_app, request

from quizapp.core.access import View
from quizapp.lessons.interface import Refusal

DEFAULT_MAX_BYTES = 400_000
_MEGABYTE = 1024 * 1024
_MAX_FIELDS = 5000


class InMemoryRequest(Request):
    """A request whose uploads are never spooled to disk: a district's file can hold passwords."""

    def _get_file_stream(self, *_: Any, **__: Any) -> IO[bytes]:
        return io.BytesIO()


def max_upload_size(megabytes: int) -> Callable[[View], View]:
    """Let a view take a file of this size, on top of a form of the ordinary size."""

    def declare(view: View) -> View:
        vars(view)["megabytes"] = megabytes
        return view

    return declare


def max_body_size(view: object) -> int:
    """Return the most bytes that a view takes."""
    return DEFAULT_MAX_BYTES + _megabytes(view) * _MEGABYTE


def apply_size_limit() -> None:
    """Raise this request's size limit to its view's, before the CSRF check reads the form."""
    view = current_app.view_functions.get(request.endpoint or "")
    if megabytes := _megabytes(view):
        most = max_body_size(view)
        if (request.content_length or 0) > most:
            raise Refusal("upload_too_large", megabytes=megabytes)
        request.max_content_length = request.max_form_memory_size = most
        request.max_form_parts = _MAX_FIELDS


def _megabytes(view: object) -> int:
    return int(getattr(view, "megabytes", 0))
