"""One School, made once and put back for each module that asks for it."""

from copy import copy
from pathlib import Path

import httpx

from tests.support.client import View
from tests.support.school import School


class SavedSchool:
    def __init__(self, app, site, storage):
        self._storage = storage
        with storage.undone_afterwards():
            storage.restore(storage.blank)
            self._school = School(app, site, storage)
            self._rows = storage.snapshot()
        self._cookies = [(b.http, httpx.Cookies(b.http.cookies)) for b in site.browsers]
        backups = (path for path in Path(app.instance_path).glob("*/*") if path.is_file())
        self._files = {path: path.read_bytes() for path in backups}
        parts = (*vars(self._school).values(), *self._school.players)
        changeable = (self._school, *site.browsers, *(p for p in parts if isinstance(p, View)))
        self._attributes = [(part, _copied(vars(part))) for part in changeable]

    def open(self):
        """Put back its rows, its files, its browsers' cookies and what their screens showed."""
        self._storage.restore(self._rows)
        for path, content in self._files.items():
            path.write_bytes(content)
        for client, cookies in self._cookies:
            client.cookies = cookies
        for part, attributes in self._attributes:
            part.__dict__ = _copied(attributes)
        return self._school


def _copied(attributes):
    return {name: copy(v) if isinstance(v, dict) else v for name, v in attributes.items()}
