"""Driving the app from outside: its clock, its command and its pages.

The same code drives a release and today's app, so it uses nothing of tests/support that imports
either.
"""

import time
from contextlib import contextmanager
from unittest.mock import patch

import httpx
from click.testing import CliRunner

from quizapp.app import create_app
from quizapp.cli import main
from tests.releases import internals
from tests.support.markup import page_of

TEACHER, PASSWORD = "Ms. Rivera", "fifty nifty states"
HOUR, DAY = 3600, 24 * 3600
_HOST = "states.school.example"


class Clock:
    """Stands in for `time.time`, and runs on from wherever it is set."""

    def __init__(self, moment):
        self.set(moment)

    def __call__(self):
        return self._offset + time.monotonic()

    def set(self, moment):
        self._offset = moment - time.monotonic()

    def skip(self, seconds):
        self._offset += seconds


def quizapp(*args, typed=None):
    """Run the command in this process, and return its standard output."""
    unset = {"QUIZAPP_INSTANCE": None, "QUIZAPP_DATABASE": None}
    result = CliRunner().invoke(main, list(map(str, args)), typed, unset, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@contextmanager
def running(instance, moment, database_url=None):
    """Yield the app on this folder as a Site, with the computer's clock set to `moment`."""
    with patch("time.time", Clock(moment)) as clock:
        app = create_app(instance, database_url)
        try:
            yield Site(app, clock)
        finally:
            internals.close(app)


class Site:
    """An app that is called with no socket."""

    def __init__(self, app, clock):
        self.app, self.clock = app, clock

    def browser(self, cookies=None, csrf=None):
        transport = httpx.WSGITransport(app=self.app)
        http = httpx.Client(base_url=f"http://{_HOST}", transport=transport, trust_env=False)
        for name, value in (cookies or {}).items():
            http.cookies.set(name, value, _HOST)
        return Browser(http, csrf)

    def wait(self, seconds):
        """Let time pass, and the server's clock tick once."""
        self.clock.skip(seconds)
        internals.tick(self.app)


class Browser:
    """One cookie jar."""

    def __init__(self, http, csrf=None):
        self.http, self._csrf = http, csrf

    @property
    def csrf(self):
        if self._csrf is None:
            metas = self.read("/teacher/sign-in").all("meta")
            self._csrf = next(m["content"] for m in metas if m.get("name") == "csrf-token")
        return self._csrf

    def saved(self):
        """Return the arguments with which `Site.browser` makes this browser again."""
        return {"csrf": self.csrf, "cookies": dict(self.http.cookies)}

    def get(self, url):
        response = self.http.get(url, follow_redirects=True)
        assert response.status_code == 200, (url, response.status_code)
        return response

    def read(self, url):
        return page_of(self.get(url))

    def post(self, url, /, **fields):
        """Send a form, and return the address that it leads to."""
        response = self.http.post(url, data={"csrf_token": self.csrf, **fields})
        assert response.is_redirect, (url, response.status_code, page_of(response).text)
        return response.headers["Location"]

    def filled_in(self, url):
        """Return what the first form on the page would send if it were left alone."""
        return filled_in(self.read(url))

    def submit(self, url, /, **changed):
        """Send the page's own form. False unticks a box."""
        fields = self.filled_in(url) | changed
        return self.post(url, **{name: v for name, v in fields.items() if v is not False})

    def call(self, method, url, **options):
        """Make a request as page script does, and return its JSON."""
        headers = {"Accept": "application/json", "X-CSRFToken": self.csrf}
        response = self.http.request(method, url, headers=headers, **options)
        assert response.status_code == 200, (url, options, response.text)
        return response.json()

    def as_teacher(self):
        self._csrf = None  # The cookie that it went with may have expired.
        self.post("/teacher/sign-in", name=TEACHER, password=PASSWORD)
        return self

    def as_student(self, student):
        """Sign in by picture secret."""
        self.post(student["join"], secret=student["secret"])
        return self


def main_form(page):
    """Return the first form in the page's main part that is posted."""
    return next(f for f in page.all("main")[0].all("form") if f.get("method") == "post")


def filled_in(page):
    """Return the fields that the page's main form would send if it were left alone."""
    form, fields = main_form(page), {}
    for box in form.all("input", having="name"):
        ticked = box.get("type") not in ("checkbox", "radio") or "checked" in box.attributes
        if ticked and box.get("type") != "file" and box["name"] != "csrf_token":
            usual = "on" if box.get("type") == "checkbox" else ""
            fields.setdefault(box["name"], []).append(box.get("value", usual))
    for menu in form.all("select"):
        fields[menu["name"]] = [option["value"] for option in menu.all(having="selected")]
    return {name: values[0] if len(values) == 1 else values for name, values in fields.items()}
