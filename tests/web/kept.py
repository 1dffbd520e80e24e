"""Answering live pages from kept rows, as a real server does, but with no socket."""

import json
import re
import threading
from contextlib import contextmanager

from werkzeug.test import run_wsgi_app

from quizapp.core import database
from quizapp.core.database.row_cache import RowCache

_LIVE = re.compile(r"/(live|teacher/games)/.*/(view|moves)")
AFRESH = {"X-Afresh": "yes"}
"""A request with these headers reads the database anew."""


@contextmanager
def keeping_rows(app, monkeypatch):
    """Also fails if one digest ever stands for two screens, as a page would then stay stale."""
    with app.app_context():
        rows = RowCache(database.db.engine)
    screens, plain = {}, app.wsgi_app

    def serve(environ, start_response):
        racing = threading.current_thread() is not threading.main_thread()
        if racing or "HTTP_X_AFRESH" in environ or not _LIVE.fullmatch(environ["PATH_INFO"]):
            return plain(environ, start_response)
        with database.using(rows):
            body, status, headers = run_wsgi_app(plain, environ, buffered=True)
        if "Screen-Digest" in headers and any(body):
            view = {**json.loads(b"".join(body)), "secondsLeft": None}
            assert screens.setdefault(view["digest"], view) == view
        start_response(status, headers.to_wsgi_list())
        return body

    monkeypatch.setattr(app, "wsgi_app", serve)
    try:
        yield rows
    finally:
        rows.rollback()
