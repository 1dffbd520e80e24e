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
    """For one thread. Call `start` before each job, and `finish` after it."""

    def __init__(self, engine: Engine) -> None:
        super().__init__(expire_on_commit=False)
        self.found: dict[Hashable, Any] = {}
        """What has been looked up or worked out. It also keeps the rows from being collected."""
        self._engine, self._can_tell = engine, engine.dialect.name == "sqlite"
        self._held: Connection | None = None
        self._version: int | None = None

    def get_bind(self, *_: Any, **__: Any) -> Connection:
        self._held = self._held or self._engine.connect()
        return self._held

    def start(self) -> None:
        """If the database fails, the job is left to meet that itself, and to word it."""
        try:
            self.catch_up()
        except SQLAlchemyError:
            self.rollback()

    def catch_up(self) -> None:
        """Begins a transaction, and drops whatever may be out of date."""
        version = sqlite.data_version(self.connection()) if self._can_tell else None
        if version is None or version != self._version or len(self.identity_map) > MAX_ROWS:
            self._forget()
        self._version = version

    def finish(self) -> None:
        with suppress(SQLAlchemyError):
            if self._can_tell and not (self.dirty or self.new or self.deleted):
                self.commit()
                return
        self.rollback()

    def rollback(self) -> None:
        """Gives the connection back too, as the pool knows how to mend or replace it."""
        with suppress(SQLAlchemyError):
            super().rollback()
        if self._held:
            self._held.close()
        self._held = self._version = None
        self._forget()

    def _forget(self) -> None:
        self.found.clear()
        self.expire_all()


@event.listens_for(RowCache, "do_orm_execute")
def _look_again_after_a_statement_that_writes(run: ORMExecuteState) -> None:
    if (run.is_update or run.is_delete) and isinstance(run.session, RowCache):
        run.session.found.clear()


@event.listens_for(RowCache, "persistent_to_deleted")
def _look_again_after_a_deletion(session: RowCache, _row: object) -> None:
    session.found.clear()
