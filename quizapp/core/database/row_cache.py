"""A session that keeps its rows from one transaction to the next, while nobody else writes.

SQLite tells a connection whether any other has committed, in this process or another. So what is
kept is always what a query would find. PostgreSQL cannot tell, so there it is kept for one job.
"""

from collections.abc import Hashable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Engine, event
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import ORMExecuteState, Session

from quizapp.core.database import sqlite

MAX_ROWS = 20_000


class RowCache(Session):
    """A session for one thread. Call `start` before each job, and `finish` after it."""

    def __init__(self, engine: Engine) -> None:
        super().__init__(expire_on_commit=False)
        self.results: dict[Hashable, Any] = {}
        """The values that `cache` stores. They also keep the rows from being collected."""
        self._engine, self._has_data_version = engine, engine.dialect.name == "sqlite"
        self._connection: Connection | None = None
        self._version: int | None = None

    def get_bind(self, *_: Any, **__: Any) -> Connection:
        self._connection = self._connection or self._engine.connect()
        return self._connection

    def start(self) -> None:
        """Catch up before a job. If the database fails, the job meets and reports that itself."""
        try:
            self.catch_up()
        except SQLAlchemyError:
            self.rollback()

    def catch_up(self) -> None:
        """Begin a transaction, and expire whatever may be out of date."""
        version = sqlite.data_version(self.connection()) if self._has_data_version else None
        if version is None or version != self._version or len(self.identity_map) > MAX_ROWS:
            self._clear()
        self._version = version

    def finish(self) -> None:
        """End the job's transaction, keeping the rows if nothing is left unsaved."""
        with suppress(SQLAlchemyError):
            if self._has_data_version and not (self.dirty or self.new or self.deleted):
                self.commit()
                return
        self.rollback()

    def rollback(self) -> None:
        """Roll back, and return the connection to the pool, which can replace a broken one."""
        with suppress(SQLAlchemyError):
            super().rollback()
        if self._connection:
            self._connection.close()
        self._connection = self._version = None
        self._clear()

    def _clear(self) -> None:
        self.results.clear()
        self.expire_all()


@event.listens_for(RowCache, "do_orm_execute")
def _clear_after_bulk_write(run: ORMExecuteState) -> None:
    if (run.is_update or run.is_delete) and isinstance(run.session, RowCache):
        run.session.results.clear()


@event.listens_for(RowCache, "persistent_to_deleted")
def _clear_after_delete(session: RowCache, _row: object) -> None:
    session.results.clear()
