"""A test's own app behind the real gateway, on 127.0.0.1, so that streams work."""

import asyncio
import socket
import threading
from concurrent.futures import Future
from contextlib import closing, contextmanager

import uvicorn

from quizapp.live.transport.gateway import Gateway
from tests.support.client import PATIENCE_SECONDS, Site


def no_clock():
    return False


@contextmanager
def served(app):
    """Yields a Site. There is no clock, so nothing changes by itself."""
    started = Future()

    async def serve(listener):
        with closing(Gateway(app, no_clock)) as gateway:
            config = uvicorn.Config(
                gateway, interface="asgi3", lifespan="off", ws="none", log_config=None
            )
            server = uvicorn.Server(config)
            started.set_result(server)
            await server.serve([listener])

    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=lambda: asyncio.run(serve(listener)), daemon=True)
        origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread.start()
        server = started.result(PATIENCE_SECONDS)
        try:
            with Site(origin) as site:
                yield site
        finally:
            server.should_exit = True
            thread.join(PATIENCE_SECONDS)


def moved_to(site, browser):
    """The same person, with the same cookies, at another address of the same app."""
    token = browser.csrf
    moved = type(browser)(site, dict(browser.http.cookies))
    moved._csrf = token
    return moved
