"""A live page, doing on the wire what feed.js does."""

import asyncio
import html
import random
import re
import time
from collections.abc import Callable
from typing import Self

import msgspec

from benchmarks.ledger import Ledger
from benchmarks.outbox import Delivery
from benchmarks.wire import Browser, Reply

SEAT_POLL_SECONDS = 4
STAFF_POLL_SECONDS = 10
STREAM_DOWN_POLL_SECONDS = 1
POLL_WITHOUT_STREAM_SECONDS = 2
BACK_OFF_TIMES, MAX_BACK_OFF_SECONDS = 8, 4
CALL_IN_SECONDS = (0.2, 0.5)
PUSH_SECONDS = 0.5
"""How long a page waits for its stream to bring a move's screen, before it polls."""
JITTER = 0.15

_CONTROL = re.compile(r"<(button|form)\b([^>]*\bdata-action=[^>]*)>(.*?)</\1>", re.S)
_DATA = re.compile(r'data-(prompt|action|value)="([^"]*)"')
_VALUE = re.compile(r'<(option|input)\b[^>]*?\bvalue="([^"]+)"')

Control = tuple[str, str, str]
"""A move that a screen offers: its prompt, action and value."""


class View(msgspec.Struct, gc=False):
    html: str
    scene: msgspec.Raw
    version: int
    seq: int
    digest: str
    call_in: bool
    go: str | None = None

    def is_older_than(self, other: "View") -> bool:
        return (self.version, self.seq) < (other.version, other.seq)


class Answer(msgspec.Struct, gc=False):
    view: View | None = None
    receipt: dict[str, int] | None = None
    code: str | None = None


_view, _answer = msgspec.json.Decoder(View | None), msgspec.json.Decoder(Answer)


class Screen:
    """A live page. Open it in a task group, which then hears of any request that is refused."""

    view: View

    def __init__(
        self, browser: Browser, url: str, class_id: int, ledger: Ledger, streams: bool = True
    ) -> None:
        self.browser, self.url, self._ledger, self._streams = browser, url, ledger, streams
        self._query = f"?class={class_id}"
        self.view = self._stream = self._timer = self._tasks = None
        self.changed_at = 0.0
        """When the match's present version arrived."""
        self.on_change: Callable[[], None] = lambda: None
        self._waiting: list[asyncio.Future[None]] = []
        self._heard, self._sent_away, self._poll_at = False, False, 0.0
        self._missed: View | None = None
        """A view that a poll brought, and the stream has yet to."""

    @property
    def _streaming(self) -> bool:
        return self._heard and not self._missed

    async def open(self, tasks: asyncio.TaskGroup) -> Self:
        """Load the first view, and wait for the stream's first event."""
        self._tasks = tasks
        await self._poll()
        await self.until(lambda: bool(self.view) and (self._heard or not self._streams))
        return self

    def close(self) -> None:
        self._tasks, self.on_change = None, lambda: None
        for pending in filter(None, (self._timer, self._stream)):
            pending.cancel()

    async def reaches(self, version: int) -> float:
        """Wait for a version, and return when this screen came to show it."""
        await self.until(lambda: self.view.version >= version)
        return self.changed_at

    async def move(self, prompt: str, action: str, value: str = "") -> tuple[Answer, float]:
        """Send a move. Return the reply, and the seconds until both it and the new screen came."""
        seq, started = self.view.seq + 1, time.perf_counter()
        body = msgspec.json.encode({"prompt": prompt, "action": action, "value": value, "seq": seq})
        path = f"{self.url}/moves{self._query}{'&streaming=1' if self._streaming else ''}"
        answer = _answer.decode((await self._deliver(path, body)).expect(200, 409).body)
        if answer.view:
            self._take(answer.view)
        elif answer.receipt and self.view.seq < seq:
            overdue = asyncio.get_running_loop().call_later(PUSH_SECONDS, self._poll_in, 0)
            await self.until(lambda: self.view.seq >= seq or self._sent_away)
            overdue.cancel()
        return answer, time.perf_counter() - started

    def controls(self) -> list[Control]:
        """Return each move on the screen, in page order."""
        found = []
        if "data-action=" in self.view.html:
            for tag, attributes, inside in _CONTROL.findall(self.view.html):
                data = dict(_DATA.findall(attributes))
                value = _filled_in(inside) if tag == "form" else data.get("value", "")
                if data.get("prompt") and "disabled" not in attributes:
                    found.append((data["prompt"], data["action"], html.unescape(value)))
        return found

    async def until(self, is_so: Callable[[], bool]) -> None:
        while not is_so():
            self._waiting.append(asyncio.get_running_loop().create_future())
            await self._waiting[-1]

    def _wake(self) -> None:
        while self._waiting:
            if not (waiting := self._waiting.pop()).done():
                waiting.set_result(None)

    async def _poll(self) -> None:
        self._timer, asked_at = None, time.perf_counter()
        have = f"&have={self.view.digest}" if self.view else ""
        reply = await self._deliver(f"{self.url}/view{self._query}{have}")
        if reply.expect(200, 204).body:
            view = _view.decode(reply.body)
            if self.view and self.view.is_older_than(view):
                self._missed = view
            self._take(view)
        self._ensure_stream()
        delay = self._poll_delay(time.perf_counter() - asked_at)
        self._poll_in(delay * random.uniform(1 - JITTER, 1 + JITTER))

    async def _deliver(self, path: str, body: bytes | None = None) -> Reply:
        delivery = Delivery(self.browser, path, body)
        reply = await delivery.answer
        self._ledger.retries += delivery.tries - 1
        return reply

    def _poll_delay(self, waited: float) -> float:
        if not self._streams:
            return POLL_WITHOUT_STREAM_SECONDS + min(BACK_OFF_TIMES * waited, MAX_BACK_OFF_SECONDS)
        if not self._streaming:
            return STREAM_DOWN_POLL_SECONDS
        return SEAT_POLL_SECONDS if "/seats/" in self.url else STAFF_POLL_SECONDS

    def _poll_in(self, seconds: float) -> None:
        loop, tasks = asyncio.get_running_loop(), self._tasks
        if not tasks or (self._timer and self._poll_at <= loop.time() + seconds):
            return
        if self._timer:
            self._timer.cancel()
        self._poll_at = loop.time() + seconds
        self._timer = loop.call_later(seconds, lambda: tasks.create_task(self._poll()))

    def _ensure_stream(self) -> None:
        if self._streams and self._tasks and not self._stream:
            path = f"{self.url}/stream{self._query}"
            self._stream = self.browser.request(path, None, "text/event-stream", self._streamed)
            self._stream.add_done_callback(self._stream_ended)

    def _stream_ended(self, stream: asyncio.Future[Reply]) -> None:
        self._stream, self._heard = None, False
        if not stream.cancelled():
            stream.exception()  # However it ended, the next poll opens another.
            self._poll_in(STREAM_DOWN_POLL_SECONDS)

    def _streamed(self, data: bytearray) -> None:
        view, first = _view.decode(data), not self._heard
        self._heard = True
        if view and self._missed and not view.is_older_than(self._missed):
            self._missed = None
        if view:
            self._take(view)
        if first or (view and view.call_in):
            self._poll_in(random.uniform(*CALL_IN_SECONDS))
        self._wake()

    def _take(self, view: View) -> None:
        last = self.view
        if view.go:
            self._sent_away = True
        elif not (last and view.is_older_than(last)):
            self.view = view
            if last and view.version != last.version:
                self.changed_at = time.perf_counter()
                self.on_change()
        self._wake()


def _filled_in(form: str) -> str:
    """Return a menu's first choice, every coin in a purse, or a guess for a text box."""
    values = _VALUE.findall(form)
    if not values:
        return random.choice(("Austin", "Sacremento", "Narnia"))
    return values[0][1] if values[0][0] == "option" else " ".join(value for _, value in values)
