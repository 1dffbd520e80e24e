"""A release's folder of saved files, and the app opened on a copy of them."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.releases import driving, requests
from tests.releases.driving import filled_in, main_form
from tests.support.markup import page_of

FOLDER = Path(__file__).parent
_SIGN_IN_PAGES = ("/", "/teacher/sign-in")


@dataclass(frozen=True)
class Release:
    """What `make` saved from one release."""

    folder: Path

    def __str__(self):
        return self.folder.name

    def read(self, name):
        return json.loads((self.folder / f"{name}.json").read_text(encoding="utf-8"))

    def write(self, name, value):
        """Write JSON with a line for each entry, so that a person can search it."""

        def compact(part):
            return json.dumps(part, ensure_ascii=False)

        if isinstance(value, dict):
            ends, lines = "{}", [f"{compact(key)}: {compact(v)}" for key, v in value.items()]
        else:
            ends, lines = "[]", map(compact, value)
        text = "\n".join([ends[0], ",\n".join(lines), ends[1], ""])
        (self.folder / f"{name}.json").write_text(text, encoding="utf-8")

    def copy_to(self, instance):
        """Lay out an instance folder as the release left it."""
        (instance / "backups").mkdir(parents=True)
        for name in ("quizapp.db", "secret_key"):
            shutil.copy(self.folder / name, instance)
        shutil.copy(
            self.folder / "backup.db", instance / "backups" / self.read("school")["kept copy"]
        )
        return instance

    @contextmanager
    def opened(self, instance):
        """Yield the app on the release's database, at the moment when that was saved."""
        school = self.read("school")
        with (
            driving.running(self.copy_to(instance), school["saved at"]) as site,
            closing(sqlite3.connect(instance / "quizapp.db")) as database,
            closing(sqlite3.connect(":memory:")) as untouched,
        ):
            database.backup(untouched)
            yield Opened(site, school, database, untouched)


FIRST = Release(FOLDER / "8e30889")


def every():
    return [Release(file.parent) for file in sorted(FOLDER.glob("*/school.json"))]


class Opened:
    """A saved school in a running app, which can be put back as it was."""

    def __init__(self, site, school, database, untouched):
        self.site, self.school = site, school
        self._database, self._untouched = database, untouched
        self._version = self._data_version()

    def _data_version(self):
        return self._database.execute("PRAGMA data_version").fetchone()

    def reset(self):
        """Undo whatever has been stored, and set the clock back."""
        if self._data_version() != self._version:
            self._untouched.backup(self._database)
            self._version = self._data_version()
        self.site.clock.set(self.school["saved at"])
        return self

    def browser(self, who):
        """Return a browser with the cookies and the CSRF token that the release gave it."""
        return self.site.browser(**self.school["browsers"][who])

    def outcome(self, request, save_preview=False):
        """Make a request of the untouched school, and return what came of it."""
        self.reset()
        for earlier in request.get("after", ()):
            requests.send(self.browser(earlier["who"]), earlier)
        response = requests.send(browser := self.browser(request["who"]), request)
        if save_preview:
            assert self._data_version() == self._version, "It was stored with no preview."
            page = page_of(response)
            form = main_form(page)
            response = browser.get(browser.post(form["action"], **filled_in(page), action="save"))
        kind = response.headers.get("Content-Type", "").partition(";")[0]
        found = {
            "status": response.status_code,
            "type": kind,
            "asks to sign in": response.url.path in _SIGN_IN_PAGES,
        }
        if request["method"] == "POST":
            found["stores"] = self._data_version() != self._version
        elif kind == "text/html":
            forms = page_of(response).all("form")
            fields = (field for form in forms for field in form.all(having="name"))
            found["fields"] = sorted({f["name"] for f in fields if f.get("type") != "hidden"})
        return found
