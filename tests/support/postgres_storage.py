"""The app's database on PostgreSQL, where there is no file to copy."""

from functools import cached_property
from typing import NamedTuple

from psycopg.errors import LockNotAvailable

from tests.support.storage import ALWAYS_CHANGING, Storage


class _Copy(NamedTuple):
    tables: dict
    """Each table's rows, as text."""
    sequences: dict

    @property
    def rows(self):
        compared = (name for name in self.tables if name != ALWAYS_CHANGING)
        return [f"{name} {row}" for name in compared for row in self.tables[name]]


class PostgresStorage(Storage):
    def __init__(self, app, server, truncate_every=50):
        """Most restores use DELETE, which is quicker but leaves dead rows in the files."""
        self._server, self._truncate_every, self._restores = server, truncate_every, 0
        super().__init__(app)

    @cached_property
    def _connection(self):
        """It checks no foreign key, so that one table can be put back without the others."""
        connection = self._server.connect(self._app.config["SQLALCHEMY_DATABASE_URI"])
        connection.execute("SET session_replication_role = replica; SET lock_timeout = '60s'")
        return connection

    def _version(self):
        return self._connection.execute("SELECT pg_current_snapshot()::text").fetchone()

    def _names(self, kind):
        own = "SELECT relname FROM pg_class WHERE relowner = 'quizapp'::regrole AND relkind = %s"
        return sorted(name for (name,) in self._connection.execute(own, [kind]))

    @cached_property
    def _tables(self):
        return self._names("r")

    @cached_property
    def _sequences(self):
        return self._names("S")

    def _copy(self):
        parts = [f"ARRAY(SELECT t::text FROM {name} t ORDER BY t)" for name in self._tables]
        parts += [f"pg_sequence_last_value('{name}')" for name in self._sequences]
        query = f"SELECT {', '.join(parts)}"
        found = iter(self._connection.execute(query, prepare=True, binary=True).fetchone())
        return _Copy(
            *({n: next(found) for n in names} for names in (self._tables, self._sequences))
        )

    def _truncate(self):
        """Empty every table, unless the test is in the middle of reading one."""
        tables = ", ".join(self._tables)
        try:
            with self._connection.transaction():
                self._connection.execute(f"LOCK {tables} NOWAIT; TRUNCATE {tables}")
        except LockNotAvailable:
            return False
        return True

    def _put_back(self, snapshot):
        """Write afresh each table that differs."""
        now, run = self.snapshot(), self._connection.execute
        changed = [name for name, rows in snapshot.tables.items() if rows != now.tables[name]]
        self._restores += 1
        with self._connection.transaction():
            if self._restores >= self._truncate_every and self._truncate():
                changed, self._restores = self._tables, 0
            for name in changed:
                run(f"DELETE FROM {name}")
                if rows := snapshot.tables[name]:
                    run(f"INSERT INTO {name} SELECT * FROM unnest(%b::text[]::{name}[])", [rows])
            for name, last in snapshot.sequences.items():
                if last != now.sequences[name]:
                    run("SELECT setval(%s, %s, %s)", [name, last or 1, last is not None])
