"""Send a file to the browser. Not with `send_file`, which lets a shared computer cache it."""

import os
from pathlib import Path

from flask import Response
from werkzeug.utils import secure_filename
from werkzeug.wsgi import FileWrapper

_CHUNK_BYTES = 256 << 10


def file(content: bytes, mimetype: str, name: str, *, show: bool = False) -> Response:
    """Return a download with a plain ASCII name. With `show`, it opens in the browser."""
    response = Response(content, mimetype=mimetype)
    how = "inline" if show else "attachment"
    response.headers.set("Content-Disposition", how, filename=safe_name(name))
    return response


def large_file(path: Path, mimetype: str, name: str) -> Response:
    """Return a download that is read from the disk as it is sent."""
    response, opened = file(b"", mimetype, name), path.open("rb")
    response.response = FileWrapper(opened, _CHUNK_BYTES)
    response.content_length = os.fstat(opened.fileno()).st_size
    return response


def safe_name(name: str) -> str:
    """Return a file name in plain ASCII, which is neither hidden nor like a command's option."""
    return secure_filename(name).lstrip("-_.")
