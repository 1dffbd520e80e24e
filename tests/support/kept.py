"""Sending the web tests' live requests by the real gateway and live thread, but with no socket."""

import asyncio
import json
import threading
from contextlib import closing, contextmanager

from a2wsgi import ASGIMiddleware
from starlette.routing import Route
from werkzeug.test import run_wsgi_app

from quizapp.core import clock
from quizapp.core.database import db
from quizapp.core.database.class_cache import ClassCache
from quizapp.live.transport import batches
from quizapp.live.transport.gateway import Gateway
from tests.support.gateway import no_clock

AFRESH = {"X-Afresh": "yes"}
"""A request with these headers goes to Flask alone, which reads the database anew."""


class LivePath:
    def __init__(self, app):
        async def start():
            gateway = Gateway(app, no_clock)
            # Even an idle tick commits the cache, which a test may be using on its own thread.
            gateway.live._run_clock = lambda: 3600
            return gateway

        self._app, self._loop = app, asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._gateway = self._run(start())
        routes = (route for route in self._gateway.routes if isinstance(route, Route))
        self._paths = [route.path_regex for route in routes if not route.path.endswith("stream")]

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def close(self):
        async def stop():
            self._gateway.close()

        self._run(stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _is_live(self, environ):
        if "asgi.scope" in environ or "HTTP_X_AFRESH" in environ:
            return False
        return any(path.match(environ["PATH_INFO"]) for path in self._paths)

    @contextmanager
    def taken(self, monkeypatch):
        """Also fails if one digest ever stands for two screens, as a page would then stay stale."""
        screens, plain, shift = {}, self._app.wsgi_app, 0
        through_gateway = ASGIMiddleware(self._gateway, loop=self._loop)

        def answer_at_the_tests_time(cache, calls, answer_all=batches.answer_all):
            with clock.shifted(shift or clock._shift.get()):
                return answer_all(cache, calls)

        def serve(environ, start_response):
            if not self._is_live(environ):
                return plain(environ, start_response)
            nonlocal shift
            environ.pop("HTTP_ACCEPT_ENCODING", None)
            shift = clock._shift.get()
            body, status, headers = run_wsgi_app(through_gateway, environ, buffered=True)
            shift = 0
            if "Screen-Digest" in headers and any(body):
                view = {**json.loads(b"".join(body)), "secondsLeft": None}
                assert screens.setdefault(view["digest"], view) == view
            start_response(status, headers.to_wsgi_list())
            return body

        monkeypatch.setattr(self._app, "wsgi_app", serve)
        monkeypatch.setattr(batches, "answer_all", answer_at_the_tests_time)
        with self._app.app_context():
            self._gateway.live.cache = cache = ClassCache(db.engine)
        with closing(cache):
            yield cache
