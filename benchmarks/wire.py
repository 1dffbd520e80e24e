"""Just enough HTTP to act as a thousand browsers, while leaving the processor to the server."""

import asyncio
import re
import time
from dataclasses import dataclass

HOST = "127.0.0.1"

_LENGTH = re.compile(rb"content-length: (\d+)", re.I)
_IDLE_SECONDS = 20  # The server hangs up after 30.


@dataclass(frozen=True)
class Reply:
    head: bytes
    body: bytes

    @property
    def status(self):
        return int(self.head[9:12])

    def headers(self, name):
        return re.findall(rf"(?im)^{name}: (.*?)\r?$", self.head.decode())

    def expect(self, *statuses):
        if self.status not in statuses:
            raise RuntimeError(f"The server answered {self.status}: {self.body[:300]!r}")
        return self


class _Connection(asyncio.Protocol):
    """One request at a time. `on_event` takes each event of a stream, in place of a body."""

    def __init__(self):
        self.reply = self.on_event = None
        self.used_at = time.monotonic()
        self._buffer = b""

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, _error):
        if self.reply and not self.reply.done():
            self.reply.set_exception(ConnectionError("The server hung up."))

    def data_received(self, data):
        self._buffer += data
        if not self.reply.done():
            self._take_reply()
        if self.on_event and self.reply.done():
            *events, self._buffer = self._buffer.split(b"\n\n")
            for event in events:  # Each is one chunk, so a chunk's framing lies outside it.
                self.on_event(event.partition(b"data: ")[2])

    def _take_reply(self):
        head, found, rest = self._buffer.partition(b"\r\n\r\n")
        length = int(stated[1]) if (stated := _LENGTH.search(head)) else 0
        if found and len(rest) >= length:
            self._buffer = rest[length:]
            self.reply.set_result(Reply(head, rest[:length]))


class Browser:
    """A cookie jar and kept-alive connections. It sends the headers that Chromium does."""

    def __init__(self, port, cookies=(), csrf=""):
        self.port, self.cookies, self.csrf = port, dict(cookies), csrf
        self._idle = []

    async def request(self, path, body=None, kind="application/json", accept="application/json"):
        connection = self._reusable() or await self._connect()
        reply = await self._send(connection, path, body, kind, accept)
        connection.used_at = time.monotonic()
        self._idle.append(connection)
        return reply

    async def visit(self, path, form=None):
        """Request a page as a link or a form does, following no redirect."""
        reply = await self.request(path, form, "application/x-www-form-urlencoded", "text/html")
        for cookie in reply.headers("set-cookie"):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        if found := re.search(rb'name="csrf-token" content="([^"]+)"', reply.body):
            self.csrf = found[1].decode()
        return reply

    async def stream(self, path, on_event):
        """Open an event stream, and return the transport by which to close it."""
        connection = await self._connect()
        connection.on_event = on_event
        (await self._send(connection, path, None, "", "text/event-stream")).expect(200)
        return connection.transport

    def close(self):
        while self._idle:
            self._idle.pop().transport.close()

    def _reusable(self):
        while self._idle:
            connection = self._idle.pop()
            fresh = time.monotonic() - connection.used_at < _IDLE_SECONDS
            if fresh and not connection.transport.is_closing():
                return connection
            connection.transport.close()
        return None

    async def _connect(self):
        loop = asyncio.get_running_loop()
        return (await loop.create_connection(_Connection, HOST, self.port))[1]

    async def _send(self, connection, path, body, kind, accept):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\n"
            f"Host: {HOST}:{self.port}\r\nConnection: keep-alive\r\nAccept: {accept}\r\n"
            "User-Agent: Mozilla/5.0 (X11; CrOS x86_64) AppleWebKit/537.36 Chrome/140.0\r\n"
            f"Referer: http://{HOST}:{self.port}/\r\nAccept-Encoding: gzip, deflate\r\n"
            f"Accept-Language: en-US,en;q=0.9\r\nCookie: {cookies}\r\n"
        )
        if body is not None:
            head += f"X-CSRFToken: {self.csrf}\r\nOrigin: http://{HOST}:{self.port}\r\n"
            head += f"Content-Type: {kind}\r\nContent-Length: {len(body)}\r\n"
        connection.reply = asyncio.get_running_loop().create_future()
        connection.transport.write(f"{head}\r\n".encode() + (body or b""))
        return await connection.reply
