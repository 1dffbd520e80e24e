"""Just enough HTTP to act as a thousand browsers, while leaving the processor to the server."""

import asyncio
import re
import time
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

import httptools

HOST = "127.0.0.1"
JSON, HTML = "application/json", "text/html"

_IDLE_SECONDS = 20  # The server hangs up after 30.
_GZIP = 16 + zlib.MAX_WBITS
_KEPT_BYTES = 32 * 2**20  # The rest of a download is counted and dropped.

Listener = Callable[[bytearray], None] | None


@dataclass(frozen=True)
class Reply:
    status: int
    fields: list[tuple[bytes, bytes]]
    body: bytes
    size: int
    """Of the whole body, as it was sent."""

    def headers(self, name: str) -> list[str]:
        return [value.decode() for key, value in self.fields if key == name.encode()]

    def expect(self, *statuses: int) -> "Reply":
        if self.status not in statuses:
            raise RuntimeError(f"The server answered {self.status}: {self.body[:300]!r}")
        return self


class _Connection(asyncio.Protocol):
    """One request at a time. With a `listener`, the reply's body is a stream of events."""

    def __init__(self, browser: "Browser", listener: Listener) -> None:
        self._browser, self._listener = browser, listener
        self._parser = httptools.HttpResponseParser(self)
        self._reply: asyncio.Future[Reply] | None = None
        self.used_at = 0.0

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def send(self, request: bytes, reply: asyncio.Future[Reply]) -> None:
        self._reply, self._unzip, self._size = reply, None, 0
        self._fields: list[tuple[bytes, bytes]] = []
        self._body = bytearray()
        reply.add_done_callback(self._hang_up_if_cancelled)
        self.transport.write(request)

    def _hang_up_if_cancelled(self, reply: asyncio.Future[Reply]) -> None:
        if reply.cancelled() and reply is self._reply:
            self.transport.close()

    def connection_lost(self, _error: Exception | None) -> None:
        if self._reply and not self._reply.done():
            self._reply.set_exception(ConnectionError("The server hung up."))

    def data_received(self, data: bytes) -> None:
        self._browser.received += len(data)
        self._parser.feed_data(data)

    def on_header(self, name: bytes, value: bytes) -> None:
        self._fields.append((name.lower(), value))
        if value == b"gzip" and name.lower() == b"content-encoding":
            self._unzip = zlib.decompressobj(_GZIP)

    def on_body(self, data: bytes) -> None:
        self._size += len(data)
        if len(self._body) < _KEPT_BYTES:
            self._body += self._unzip.decompress(data) if self._unzip else data
        if self._listener and self._parser.get_status_code() == 200:
            *events, self._body = self._body.split(b"\n\n")
            for event in events:
                if payload := event.partition(b"data:")[2]:
                    self._listener(payload)

    def on_message_complete(self) -> None:
        if not self._reply.done():
            status = self._parser.get_status_code()
            self._reply.set_result(Reply(status, self._fields, bytes(self._body), self._size))
            self.used_at = time.monotonic()
            self._browser.idle.append(self)


class Browser:
    """A cookie jar and kept-alive connections. It sends the headers that Chromium does."""

    def __init__(self, port: int, cookies: Mapping[str, str] | None = None, csrf: str = "") -> None:
        self.port, self.cookies, self.csrf = port, dict(cookies or {}), csrf
        self.idle: list[_Connection] = []
        self.received = 0
        """Bytes, with headers and framing, before they are unzipped."""
        self._connecting: set[asyncio.Task[None]] = set()

    def request(
        self, path: str, body: bytes | None = None, accept: str = JSON, on_event: Listener = None
    ) -> asyncio.Future[Reply]:
        """Send a request. Cancelling its future hangs up. An event stream's ends when it does."""
        reply, message = asyncio.get_running_loop().create_future(), self._http(path, body, accept)
        if not on_event and (connection := self._reusable()):
            connection.send(message, reply)
        else:
            task = asyncio.create_task(self._connect(message, reply, on_event))
            self._connecting.add(task)
            task.add_done_callback(self._connecting.discard)
        return reply

    async def visit(self, path: str, form: Mapping[str, str] | None = None) -> Reply:
        """Request a page as a link or a form does, following no redirect."""
        body = None if form is None else urlencode({"csrf_token": self.csrf, **form}).encode()
        reply = await self.request(path, body, HTML)
        for cookie in reply.headers("set-cookie"):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        if found := re.search(rb'name="csrf-token" content="([^"]+)"', reply.body[:8192]):
            self.csrf = found[1].decode()
        return reply

    async def follow(self, path: str, form: Mapping[str, str] | None = None) -> Reply:
        """Request a page, and those that it redirects to."""
        reply = await self.visit(path, form)
        while reply.status in (302, 303):
            reply = await self.visit(reply.headers("location")[0])
        return reply.expect(200)

    def close(self) -> None:
        while self.idle:
            self.idle.pop().transport.close()

    def _reusable(self) -> _Connection | None:
        while self.idle:
            connection = self.idle.pop()
            fresh = time.monotonic() - connection.used_at < _IDLE_SECONDS
            if fresh and not connection.transport.is_closing():
                return connection
            connection.transport.close()
        return None

    async def _connect(
        self, message: bytes, reply: asyncio.Future[Reply], on_event: Listener
    ) -> None:
        connect = asyncio.get_running_loop().create_connection
        try:
            _, connection = await connect(lambda: _Connection(self, on_event), HOST, self.port)
        except OSError as error:
            if not reply.done():
                reply.set_exception(ConnectionError(error))
        else:
            connection.send(message, reply)

    def _http(self, path: str, body: bytes | None, accept: str) -> bytes:
        cookies = "; ".join([f"{name}={value}" for name, value in self.cookies.items()])
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\n"
            f"Host: {HOST}:{self.port}\r\nConnection: keep-alive\r\nAccept: {accept}\r\n"
            "User-Agent: Mozilla/5.0 (X11; CrOS x86_64) AppleWebKit/537.36 Chrome/140.0\r\n"
            f"Referer: http://{HOST}:{self.port}/\r\nAccept-Encoding: gzip, deflate\r\n"
            f"Accept-Language: en-US,en;q=0.9\r\nCookie: {cookies}\r\n"
        )
        if accept == JSON:  # Neither a link nor an EventSource can add a header.
            head += f"X-CSRFToken: {self.csrf}\r\n"
        if body is not None:
            kind = JSON if accept == JSON else "application/x-www-form-urlencoded"
            head += f"Origin: http://{HOST}:{self.port}\r\n"
            head += f"Content-Type: {kind}\r\nContent-Length: {len(body)}\r\n"
        return f"{head}\r\n".encode() + (body or b"")
