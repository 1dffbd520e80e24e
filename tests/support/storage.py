"""The app's database, seen from outside the app."""

import sqlite3
import weakref
from contextlib import contextmanager
from functools import cached_property

from sqlalchemy import func, select

from quizapp.core import snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Match, Teacher
from quizapp.features.accounts import operations as teachers
from quizapp.live import bots
from quizapp.live.presence import Activity
from tests.support.client import PASSWORD
from tests.support.shortcuts import weak_hash

ALWAYS_CHANGING = "class_versions"
"""Even a transaction that stores nothing raises a version, so no comparison reads this table."""


class _Copy:
    def __init__(self, source):
        self.connection = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self.connection.close)
        source.backup(self.connection)

    @cached_property
    def rows(self):
        run = self.connection.execute
        tables = run("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        tables.remove((ALWAYS_CHANGING,))
        return [
            f"{name} {row}"
            for (name,) in (("sqlite_master",), *tables)
            for row in run(f'SELECT * FROM "{name}"')
        ]


class Storage:
    def __init__(self, app):
        self._app = app
        self._latest = None, None
        self.blank = self.snapshot()

    @cached_property
    def _connection(self):
        path = self._app.config["SQLALCHEMY_DATABASE_URI"].database
        connection = sqlite3.connect(path, check_same_thread=False)
        connection.execute("PRAGMA synchronous=OFF")
        return connection

    def close(self):
        self._connection.close()

    def _version(self):
        """It changes whenever another connection has committed a write."""
        return self._connection.execute("PRAGMA data_version").fetchone()

    def _copy(self):
        return _Copy(self._connection)

    def _put_back(self, snapshot):
        snapshot.connection.backup(self._connection)

    def snapshot(self):
        """A copy of the database. It is the very same object until somebody writes."""
        if (version := self._version()) != self._latest[0]:
            self._latest = version, self._copy()
        return self._latest[1]

    def restore(self, snapshot):
        if self._latest[1] is not snapshot or self._latest[0] != self._version():
            self._put_back(snapshot)
            self._latest = self._version(), snapshot

    def dump(self):
        """Each row, as text that starts with its table's name."""
        return list(self.snapshot().rows)

    @contextmanager
    def unchanged(self, but=()):
        """Fail if a row changes, except in the tables named."""
        before = self.snapshot()
        yield
        assert self.changes_since(before, but) == []

    def changes_since(self, snapshot, but=()):
        """The rows that have come or gone. No row is read if nothing was written."""
        now = self.snapshot()
        changed = () if now is snapshot else set(now.rows) ^ set(snapshot.rows)
        return sorted(row for row in changed if row.partition(" ")[0] not in but)

    @contextmanager
    def undone_afterwards(self):
        before = self.snapshot()
        self._app.extensions["activity"] = Activity()
        try:
            yield
        finally:
            self.restore(before)

    def latest_session_id(self):
        with self._app.app_context():
            return db.session.scalar(select(func.max(ClassSession.id)))

    def table(self, player):
        """All that the server knows of this player's table."""
        with self._app.app_context():
            return snapshots.load_shared(db.session.get_one(Match, player.match_id))

    def set_table(self, player, table):
        """Start from a stated position."""
        with self._app.app_context(), write_transaction():
            match = db.session.get_one(Match, player.match_id)
            match.snapshot, match.version = snapshots.encode(table), match.version + 1
            bots.schedule(match, table)

    def add_teacher(self, name):
        """Add a teacher without an invitation."""
        weak = weak_hash(PASSWORD)
        with self._app.app_context(), write_transaction():
            db.session.add(Teacher(name=name, login=teachers._login(name), password_hash=weak))
        return name
