"""The one thread that makes the moves of live lessons and builds their screens.

It keeps the rows that it has read, which stay good since it makes nearly all the writes itself.
More threads would finish no sooner: they share one interpreter.
"""

import asyncio
import io
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from a2wsgi.wsgi import build_environ
from flask import Flask
from werkzeug.test import run_wsgi_app

from quizapp.core import database
from quizapp.core.database.row_cache import RowCache
from quizapp.live.screens import Reply

Result = TypeVar("Result")


class LiveThread:
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._thread = ThreadPoolExecutor(1, "live")
        self._queues: dict[Hashable, asyncio.Lock] = defaultdict(asyncio.Lock)
        with app.app_context():
            self._rows = RowCache(database.db.engine)

    async def run(self, queue: Hashable, job: Callable[[], Result]) -> Result:
        """Run a job on the thread. Queues take turns, so a long one cannot hold up another."""
        async with self._queues[queue]:
            return await asyncio.get_running_loop().run_in_executor(self._thread, self._call, job)

    def ask_flask(self, scope: Mapping[str, Any], body: bytes = b"", **more: object) -> Reply:
        """Run one whole request through Flask, with `more` in its WSGI environment."""
        environ: Any = build_environ(scope, io.BytesIO(body))  # type: ignore[arg-type]
        parts, status, headers = run_wsgi_app(self._app, environ | more, buffered=True)
        return Reply(b"".join(parts), int(status[:3]), dict(headers))

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        self._rows.rollback()

    def _call(self, job: Callable[[], Result]) -> Result:
        with database.using(self._rows):
            return job()
