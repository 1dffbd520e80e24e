"""The live thread's cache. A class's rows are kept until somebody else changes its version."""

import time
from collections.abc import Collection, Hashable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Engine, event
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import ORMExecuteState, Session

from quizapp.core.database import versions
from quizapp.core.database.pending_writes import PendingWrites

IDLE_SECONDS = 60
MAX_RESULTS = 5000


class ClassRows(Session):
    """One class's rows. Its commit only flushes them, into the transaction of the whole cache."""

    def __init__(self, cache: "ClassCache", class_id: int) -> None:
        super().__init__(expire_on_commit=False, join_transaction_mode="rollback_only")
        self.cache, self.class_id = cache, class_id
        self.results: dict[Hashable, Any] = {}
        """What `get_or_set` stores. It also keeps the rows from being collected."""
        self.version: int | None = None
        """None while the rows have changes that may never be committed."""
        self.used_at = 0.0

    def get_bind(self, *_: Any, **__: Any) -> Connection:
        return self.cache.connection()


class ClassCache:
    """Each class's rows, on one connection. Only one thread may use it."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None
        self._classes: dict[int, ClassRows] = {}
        self.pending = PendingWrites(self.connection)
        self.class_ids: dict[Hashable, int] = {}
        """Whose each match or session is, as far as has been asked."""
        self.info: dict[Any, Any] = {}

    def connection(self) -> Connection:
        self._connection = self._connection or self._engine.connect()
        return self._connection

    def rows(self, class_id: int) -> ClassRows:
        if class_id not in self._classes:
            self._classes[class_id] = ClassRows(self, class_id)
        return self._classes[class_id]

    def catch_up(self, class_ids: Collection[int]) -> dict[int, int]:
        """Begin a transaction, expire the classes that are out of date, and return the versions."""
        found, now = versions.read(self.connection(), class_ids), time.monotonic()
        for class_id, version in found.items():
            rows = self.rows(class_id)
            if rows.version != version or len(rows.results) > MAX_RESULTS:
                rows.results.clear()
                rows.expire_all()
            rows.version, rows.used_at = version, now
        return found

    def set_version(self, class_ids: Collection[int], version: int | None) -> None:
        for class_id in class_ids:
            self.rows(class_id).version = version

    def commit(self) -> None:
        self.pending.write()
        for rows in self._classes.values():
            if rows.in_transaction():
                rows.commit()
        if self._connection:
            self._connection.commit()

    def rollback(self) -> None:
        """Forget the classes in the transaction, and let the pool replace a broken connection."""
        self.pending.clear()
        for rows in self._classes.values():
            if rows.in_transaction() or rows.version is None:
                rows.results.clear()
                rows.close()
        connection, self._connection = self._connection, None
        if connection:
            with suppress(SQLAlchemyError):
                connection.close()

    def forget_idle(self) -> None:
        """Drop the classes that have not been asked for lately, so that memory stays flat."""
        since = time.monotonic() - IDLE_SECONDS
        for idle in [key for key, rows in self._classes.items() if rows.used_at < since]:
            self._classes.pop(idle).close()
            self.class_ids.clear()

    close = rollback


@event.listens_for(ClassRows, "before_flush")
def _before_flush(session: ClassRows, *_: object) -> None:
    session.cache.pending.write()


@event.listens_for(ClassRows, "do_orm_execute")
def _before_statement(run: ORMExecuteState) -> None:
    assert isinstance(run.session, ClassRows)
    run.session.cache.pending.write()
    if run.is_update or run.is_delete:
        run.session.results.clear()


@event.listens_for(ClassRows, "persistent_to_deleted")
def _clear_after_delete(session: ClassRows, _row: object) -> None:
    session.results.clear()
