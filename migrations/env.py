"""Runs migrations all or nothing, as the database's one writer."""

from alembic import context

from quizapp.core.database import db

engine = context.config.attributes.get("engine") or db.engine


def migrate(connection):
    # The write lock comes first, so a process that had to wait for it finds the work done.
    with connection.begin():
        context.configure(
            connection=connection,
            target_metadata=db.metadata,
            # These have no models.
            include_name=lambda name, *_: name not in ("shared_key", "class_versions"),
            render_as_batch=True,
            transactional_ddl=True,
        )
        context.run_migrations()


with engine.connect().execution_options(write_transaction=True) as connection:
    if connection.dialect.name == "sqlite":
        # SQLite alters a table by copying it, which it can do only with foreign keys off.
        driver = connection.connection.driver_connection
        driver.execute("PRAGMA foreign_keys=OFF")
        try:
            migrate(connection)
        finally:
            driver.execute("PRAGMA foreign_keys=ON")
    else:
        migrate(connection)
