"""The database connection, and the one way to write to it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import MetaData, event, insert, inspect, text
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import DeclarativeBase, Session
from sqlalchemy.orm.attributes import instance_state

from quizapp.core.database import sqlite, sqlite_scrub, versions
from quizapp.core.database.class_cache import ClassCache, ClassRows
from quizapp.core.database.pending_writes import PendingWrites, Values
from quizapp.core.database.scrubbing import Check, Scrub, WriterLock

_AFTER_COMMIT = "after_commit"
_CLASSES = "classes"
_IDS_IN_A_STATEMENT = 500
_FEW_ROWS = 3  # These await the flush, which may have others to write with them.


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
_write_lock = WriterLock()
_cache = ContextVar[ClassCache | None]("class_cache", default=None)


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
    app.teardown_appcontext(_release_session)
    with app.app_context():
        event.listen(db.engine, "connect", dialect.prepare)
        event.listen(db.engine, "begin", dialect.begin)


def on_postgres() -> bool:
    return db.engine.dialect.name == "postgresql"


def reason(error: Exception) -> str:
    """Return the first line of the driver's error. Later lines may quote a row."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def keep_to_class(class_id: int) -> None:
    """Declare that this request writes only one class's rows, so that it locks no other's."""
    db.session.info[_CLASSES] = (class_id,)


@contextmanager
def using(cache: ClassCache) -> Iterator[None]:
    """Let `in_class` use a cache on this thread, for one job."""
    token = _cache.set(cache)
    try:
        yield
        cache.commit()
    except BaseException:
        cache.rollback()
        raise
    finally:
        _cache.reset(token)


@contextmanager
def in_class(class_id: int) -> Iterator[None]:
    """Keep a block to one class. Inside `using`, its `db.session` is that class's cached rows.

    Those are up to date once the cache has caught up, which `write_transaction` sees to.
    """
    cache, registry = _cache.get(), db.session.registry
    before = registry() if cache is None or registry.has() else None
    is_writing = before is not None and _AFTER_COMMIT in before.info
    session: Any = cache.rows(class_id) if cache and not is_writing else before
    registry.set(session)
    scope, session.info[_CLASSES] = session.info.get(_CLASSES, ()), (class_id,)
    try:
        yield
    finally:
        session.info[_CLASSES] = scope
        registry.clear() if before is None else registry.set(before)


def _release_session(_error: BaseException | None) -> None:
    """End the context's session. A connection that is lost by now must not fail the reply."""
    if db.session.registry.has():
        with suppress(OperationalError):
            db.session.rollback()


@contextmanager
def write_transaction(*class_ids: int) -> Iterator[None]:
    """Run a block as one durable transaction. Rows read before it are up to date inside it.

    It may write only to the classes named, here or by `keep_to_class` or `in_class`. With none it
    may write anything, but it locks the whole school and empties every class's cache.
    A nested use joins the outer transaction.
    """
    session = db.session()
    owner = _owner(session)
    if _AFTER_COMMIT in owner.info:
        yield
        return
    classes = sorted({*(class_ids or session.info.get(_CLASSES, ()))})
    cache = owner if isinstance(owner, ClassCache) else None
    (cache.commit if cache else session.rollback)()  # Reads nothing while it waits.
    with nullcontext() if on_postgres() else _write_lock:
        owner.info[_AFTER_COMMIT] = callbacks = list[Callable[[], None]]()
        options = {"write_transaction": True, "classes": classes}
        try:
            if cache:
                connection = cache.connection().execution_options(**options)
                version = versions.advance(connection, cache.catch_up(classes))
                cache.set_version(classes, None)
            else:
                connection = session.connection(execution_options=options)
                versions.advance(connection, versions.read(connection, classes))
                session.expire_all()
            yield
            owner.commit()
        except BaseException:
            owner.rollback()
            raise
        finally:
            del owner.info[_AFTER_COMMIT]
    if cache:
        connection.execution_options(write_transaction=False)
        cache.set_version(classes, version)
    for callback in callbacks:
        callback()


def _owner(session: Session) -> Session | ClassCache:
    """Return whatever commits a session's transaction."""
    return session.cache if isinstance(session, ClassRows) else session


def update_row(row: Base, **values: object) -> None:
    """Set a row's columns. On the live thread they are written with the rest of the batch."""
    if (pending := _pending()) and instance_state(row).persistent:
        pending.update(row, values)
    else:
        for name, value in values.items():
            setattr(row, name, value)


def insert_rows(model: Any, rows: Sequence[Values]) -> None:
    """Add rows that nobody needs in hand. On the live thread they wait for their batch."""
    if pending := _pending():
        pending.insert(model.__table__, rows)
    elif len(rows) > _FEW_ROWS and is_writing():
        db.session.execute(insert(model), rows)
    else:
        db.session.add_all(model(**values) for values in rows)


def _pending() -> PendingWrites | None:
    owner = _owner(db.session())
    return owner.pending if isinstance(owner, ClassCache) and _AFTER_COMMIT in owner.info else None


def is_writing() -> bool:
    """Return whether this is inside a `write_transaction`."""
    return _AFTER_COMMIT in _owner(db.session()).info


def after_commit(callback: Callable[[], None]) -> None:
    """Call `callback` once the current write transaction has committed."""
    _owner(db.session()).info[_AFTER_COMMIT].append(callback)


def scrub(give_way: Check = bool, stopping: Check = bool, notice_seconds: float = 0) -> Scrub:
    """Leave no deleted byte in the database's files. Call it outside `write_transaction`.

    It is put off as soon as a writer comes, or `give_way` is true. `stopping` also ends its wait
    for readers. On PostgreSQL, `is_scrubbing` is true for `notice_seconds` before it begins.
    """
    db.session.rollback()  # Or it would wait for this very request.
    if on_postgres():
        from quizapp.core.database import postgres_scrub

        tables = inspect(db.engine).get_table_names()
        return postgres_scrub.scrub(db.engine.url, tables, give_way, notice_seconds)
    return sqlite_scrub.scrub(_file(), _write_lock, give_way, stopping)


def is_scrubbing() -> bool:
    """Return whether any process is scrubbing PostgreSQL, which a read may cancel."""
    if on_postgres():
        from quizapp.core.database import postgres_scrub

        return bool(db.session.scalar(text(postgres_scrub.IS_SCRUBBING)))
    return False


def remove_scrub_draft() -> None:
    """Remove the copy of an SQLite database that a scrub leaves if it is killed."""
    if not on_postgres():
        sqlite_scrub.draft_of(_file()).unlink(missing_ok=True)


def size() -> int:
    """Return the database's size in bytes."""
    if on_postgres():
        return int(db.session.scalar(text("SELECT pg_database_size(current_database())")))
    return _file().stat().st_size


def _file() -> Path:
    return Path(str(db.engine.url.database))


@event.listens_for(ClassRows, "before_flush")
@event.listens_for(db.session, "before_flush")
def _refuse_stray_writes(session: Session, *_: Any) -> None:
    if _AFTER_COMMIT not in _owner(session).info:
        raise RuntimeError("Write to the database inside `with write_transaction():`.")


def in_batches(ids: Sequence[int]) -> list[Sequence[int]]:
    """Split ids into lists that are short enough for one statement's IN."""
    return [ids[at : at + _IDS_IN_A_STATEMENT] for at in range(0, len(ids), _IDS_IN_A_STATEMENT)]
