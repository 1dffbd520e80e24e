"""Bringing a database up to date with the migrations."""

import time
from contextlib import nullcontext, suppress

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from flask import Flask
from flask_migrate import Migrate
from sqlalchemy import Engine

from quizapp.core.database import db, locks
from quizapp.paths import MIGRATIONS

_TRIES = 20
_RETRY_SECONDS = 0.25


def upgrade(app: Flask) -> None:
    """Migrate the app's database. Raise InUseError rather than do so under a running server."""
    Migrate(app, db, directory=_directory())  # For `flask db`, which drafts a new migration.
    with app.app_context():
        for _ in range(_TRIES):  # Another process may be making this very upgrade.
            with suppress(locks.InUseError):
                _upgrade(db.engine)
                return
            time.sleep(_RETRY_SECONDS)
        _upgrade(db.engine)


def _upgrade(engine: Engine) -> None:
    with engine.connect() as connection:
        current = MigrationContext.configure(connection).get_current_revision()
    *older, newest = revisions()
    if current != newest:
        with locks.exclusive_lock(engine.url) if current in older else nullcontext():
            migrate(engine)


def migrate(engine: Engine, revision: str = "head") -> None:
    config = Config(attributes={"engine": engine})
    config.set_main_option("script_location", _directory())
    command.upgrade(config, revision)


def revisions() -> list[str]:
    """Return the ids of the migrations, oldest first."""
    newest_first = ScriptDirectory(str(MIGRATIONS)).walk_revisions()
    return [script.revision for script in newest_first][::-1]


def _directory() -> str:
    """Return the migrations' path, with % escaped for Alembic's config parser."""
    return str(MIGRATIONS).replace("%", "%%")
