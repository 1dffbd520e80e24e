"""The app's database with --postgres, where there is no file to copy."""

from typing import NamedTuple

from sqlalchemy import text

from quizapp.core.database import db, write_transaction
from tests.web.storage import Storage


class _Copy(NamedTuple):
    tables: dict
    """Each table's rows as JSON. Those that others refer to come first."""

    @property
    def rows(self):
        return [f"{name} {rows}" for name, rows in self.tables.items()]


class PostgresStorage(Storage):
    def close(self):
        """It has no connection of its own."""

    def snapshot(self):
        names = [table.name for table in db.metadata.sorted_tables]
        each = (f"(SELECT coalesce(json_agg(t ORDER BY t), '[]')::text FROM {n} t)" for n in names)
        with self._app.app_context():
            found = db.session.execute(text(f"SELECT {', '.join(each)}")).one()
        return _Copy(dict(zip(names, found, strict=True)))

    def restore(self, snapshot):
        if self.snapshot() == snapshot:
            return
        empty = ";".join(f"DELETE FROM {name}" for name in reversed(snapshot.tables))
        fill = "INSERT INTO {0} SELECT * FROM json_populate_recordset(NULL::{0}, :rows)"
        rewind = "SELECT setval('{0}_id_seq', coalesce(max(id), 0) + 1, false) FROM {0}"
        with self._app.app_context(), write_transaction():
            db.session.execute(text(empty))
            for name, rows in snapshot.tables.items():
                if rows != "[]":
                    db.session.execute(text(fill.format(name)), {"rows": rows})
                if db.metadata.tables[name].autoincrement_column is not None:
                    db.session.execute(text(rewind.format(name)))
