"""The database connection, and the one way to write to it."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

from flask import Flask, appcontext_pushed
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import MetaData, event, inspect
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import DeclarativeBase, Session

from quizapp.core.database import sqlite
from quizapp.core.database.row_cache import RowCache

_AFTER_COMMIT = "after_commit"
_IDS_IN_A_STATEMENT = 500


class Base(DeclarativeBase):
    # SQLite can alter only those constraints that have names.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(column_0_label)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )


db = SQLAlchemy(model_class=Base)

# Threads that race for SQLite's own lock lose answers to "database is locked". They queue here.
_write_lock = threading.Lock()
_row_cache = ContextVar[RowCache | None]("row_cache", default=None)


def connect(app: Flask) -> None:
    """Set up the app's engine, for SQLite or PostgreSQL."""
    dialect: Any = sqlite
    if app.config["SQLALCHEMY_DATABASE_URI"].get_backend_name() == "postgresql":
        from quizapp.core.database import postgres

        dialect = postgres
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        **dialect.ENGINE_OPTIONS,
        "hide_parameters": True,  # Keeps names and secrets out of error logs.
    }
    db.init_app(app)
    appcontext_pushed.connect(_attach_row_cache, app)
    app.teardown_appcontext(_release_session)
    with app.app_context():
        event.listen(db.engine, "connect", dialect.prepare)
        event.listen(db.engine, "begin", dialect.begin)


def on_postgres() -> bool:
    return db.engine.dialect.name == "postgresql"


def reason(error: Exception) -> str:
    """Return the first line of the driver's error. Later lines may quote a row."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


@contextmanager
def using(rows: RowCache) -> Iterator[None]:
    """Make `rows` the `db.session` of every app context on this thread, for one job."""
    token = _row_cache.set(rows)
    try:
        rows.start()
        yield
    finally:
        _row_cache.reset(token)
        rows.finish()


def _attach_row_cache(_app: Flask) -> None:
    if (rows := _row_cache.get()) is not None:
        db.session.registry.set(rows)  # type: ignore[arg-type]


def _release_session(_error: BaseException | None) -> None:
    """End the context's session. A connection that is lost by now must not fail the reply."""
    if _row_cache.get() is not None:
        db.session.registry.clear()  # Or Flask-SQLAlchemy would close it.
        return
    with suppress(OperationalError):
        db.session.rollback()


@contextmanager
def write_transaction() -> Iterator[None]:
    """Run a block as one durable transaction. Rows read before it are up to date inside it.

    A nested use joins the outer transaction.
    """
    if _AFTER_COMMIT in db.session.info:
        yield
        return
    rows = _row_cache.get()
    (db.session.rollback if rows is None else rows.finish)()  # Reads nothing while it waits.
    with _write_lock:
        db.session.info[_AFTER_COMMIT] = callbacks = list[Callable[[], None]]()
        try:
            connection = db.session.connection(execution_options={"write_transaction": True})
            (db.session.expire_all if rows is None else rows.catch_up)()
            yield
            db.session.commit()
            connection.execution_options(write_transaction=False)  # A RowCache reuses it.
        except BaseException:
            db.session.rollback()
            raise
        finally:
            del db.session.info[_AFTER_COMMIT]
    for callback in callbacks:
        callback()


def after_commit(callback: Callable[[], None]) -> None:
    """Call `callback` once the current write transaction has committed."""
    db.session.info[_AFTER_COMMIT].append(callback)


def scrub() -> bool:
    """Leave no deleted byte in the database's files. Call it outside `write_transaction`.

    False means that a reader was in the way, or that the disk is full.
    """
    db.session.rollback()  # Or it would wait for this very request.
    if on_postgres():
        from quizapp.core.database import postgres

        return postgres.scrub(db.engine.url, inspect(db.engine).get_table_names())
    return sqlite.scrub(db.engine.url, _write_lock)


@event.listens_for(RowCache, "before_flush")
@event.listens_for(db.session, "before_flush")
def _refuse_stray_writes(session: Session, *_: Any) -> None:
    if _AFTER_COMMIT not in session.info:
        raise RuntimeError("Write to the database inside `with write_transaction():`.")


def in_batches(ids: Sequence[int]) -> list[Sequence[int]]:
    """Split ids into lists that are short enough for one statement's IN."""
    return [ids[at : at + _IDS_IN_A_STATEMENT] for at in range(0, len(ids), _IDS_IN_A_STATEMENT)]
