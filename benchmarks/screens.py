"""A live page, doing on the wire what feed.js and outbox.js do."""

import asyncio
import html
import random
import re
import time

import msgspec

SEAT_POLL_SECONDS = 4
STAFF_POLL_SECONDS = 10
POLL_WITHOUT_STREAM_SECONDS = 2
BACK_OFF_TIMES, MAX_BACK_OFF_SECONDS = 8, 4
CALL_IN_SECONDS = (0.2, 0.5)

_CONTROL = re.compile(r"<(button|form)\b([^>]*\bdata-action=[^>]*)>(.*?)</\1>", re.S)
_DATA = re.compile(r'data-(prompt|action|value)="([^"]*)"')
_VALUE = re.compile(r'<(option|input)\b[^>]*?\bvalue="([^"]+)"')


class View(msgspec.Struct):
    html: str
    scene: msgspec.Raw
    version: int
    seq: int
    digest: str
    call_in: bool


class Answer(msgspec.Struct):
    view: View
    receipt: dict[str, int] | None = None
    code: str | None = None


_view, _answer = msgspec.json.Decoder(View | None), msgspec.json.Decoder(Answer)


class Screen:
    """A live page. Open it in a task group, which then hears of any request that fails."""

    def __init__(self, browser, url, streams=True):
        self.browser, self.url, self._streams = browser, url, streams
        self.view = self._stream = self._timer = self._tasks = None
        self.changed_at = 0.0
        """When the match's present version arrived."""
        self.on_change = lambda: None
        self._waiting, self._heard, self._poll_at = None, False, 0.0

    async def open(self, tasks):
        self._tasks = tasks
        await self._poll()
        if self._streams:
            self._stream = await self.browser.stream(f"{self.url}/stream", self._streamed)
        return self

    def close(self):
        self._tasks, self.on_change = None, lambda: None
        if self._timer:
            self._timer.cancel()
        if self._stream:
            self._stream.close()

    async def reaches(self, version):
        """Wait for a version, and return when this screen came to show it."""
        while self.view.version < version:
            self._waiting = asyncio.get_running_loop().create_future()
            await self._waiting
        return self.changed_at

    async def move(self, prompt, action, value=""):
        """Send a move, and return the reply and the seconds that it took."""
        move = {"prompt": prompt, "action": action, "value": value, "seq": self.view.seq + 1}
        started = time.perf_counter()
        reply = await self.browser.request(f"{self.url}/moves", msgspec.json.encode(move))
        seconds = time.perf_counter() - started
        answer = _answer.decode(reply.expect(200, 409).body)
        self._take(answer.view)
        return answer, seconds

    def controls(self):
        """Return each move on the screen as (prompt, action, value), in page order."""
        found = []
        for tag, attributes, inside in _CONTROL.findall(self.view.html):
            data = dict(_DATA.findall(attributes))
            value = _filled_in(inside) if tag == "form" else data.get("value", "")
            if data.get("prompt") and "disabled" not in attributes:
                found.append((data["prompt"], data["action"], html.unescape(value)))
        return found

    async def _poll(self):
        self._timer, asked_at = None, time.perf_counter()
        have = f"?have={self.view.digest}" if self.view else ""
        reply = (await self.browser.request(f"{self.url}/view{have}")).expect(200, 204)
        if reply.body:
            self._take(_view.decode(reply.body))
        if self._streams:
            self._poll_in(SEAT_POLL_SECONDS if "/seats/" in self.url else STAFF_POLL_SECONDS)
        else:
            back_off = BACK_OFF_TIMES * (time.perf_counter() - asked_at)
            self._poll_in(POLL_WITHOUT_STREAM_SECONDS + min(back_off, MAX_BACK_OFF_SECONDS))

    def _poll_in(self, seconds):
        loop, tasks = asyncio.get_running_loop(), self._tasks
        if not tasks or (self._timer and self._poll_at <= loop.time() + seconds):
            return
        if self._timer:
            self._timer.cancel()
        self._poll_at = loop.time() + seconds
        self._timer = loop.call_later(seconds, lambda: tasks.create_task(self._poll()))

    def _streamed(self, data):
        view = _view.decode(data)
        if view:
            self._take(view)
        if not self._heard or (view and view.call_in):
            self._poll_in(random.uniform(*CALL_IN_SECONDS))
        self._heard = True

    def _take(self, view):
        last = self.view
        if last and (view.version, view.seq) < (last.version, last.seq):
            return
        self.view = view
        if last and view.version != last.version:
            self.changed_at = time.perf_counter()
            if self._waiting and not self._waiting.done():
                self._waiting.set_result(None)
            self.on_change()


def _filled_in(form):
    """Return a menu's first choice, every coin in a purse, or a guess for a text box."""
    values = _VALUE.findall(form)
    if not values:
        return random.choice(("Austin", "Sacremento", "Narnia"))
    return values[0][1] if values[0][0] == "option" else " ".join(value for _, value in values)
