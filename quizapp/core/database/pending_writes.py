"""Writes that wait for the rest of their batch, so that many classes' rows take one statement."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from sqlalchemy import Connection, Executable, Table, bindparam
from sqlalchemy.orm.attributes import set_committed_value

Values = Mapping[str, object]


class PendingWrites:
    """Call `write` before any other statement, which could otherwise read around them."""

    def __init__(self, connection: Callable[[], Connection]) -> None:
        self._connection = connection
        self._updates: dict[Any, dict[str, object]] = {}
        self._inserts: list[tuple[Table, Values]] = []

    def update(self, row: Any, values: Values) -> None:
        """Set a stored row's columns now, and write them later."""
        row_id = row.id  # First, since loading an expired row writes all that is pending.
        for name, value in values.items():
            set_committed_value(row, name, value)
        self._updates.setdefault(row, {"row_id": row_id}).update(values)

    def insert(self, table: Table, rows: Iterable[Values]) -> None:
        """Add rows later. Rows that give the same columns keep their order."""
        self._inserts += ((table, values) for values in rows)

    def write(self) -> None:
        if not (self._updates or self._inserts):
            return
        alike: dict[tuple[Executable, tuple[str, ...]], list[Values]] = defaultdict(list)
        for row, changed in self._updates.items():
            alike[_update_by_id(row.__table__), (*changed,)].append(changed)
        for table, values in self._inserts:
            alike[_insert(table), (*values,)].append(values)
        self.clear()
        for (statement, _), rows in alike.items():
            self._connection().execute(statement, rows)

    def clear(self) -> None:
        self._updates, self._inserts = {}, []


@cache
def _update_by_id(table: Table) -> Executable:
    return table.update().where(table.c.id == bindparam("row_id"))


@cache
def _insert(table: Table) -> Executable:
    return table.insert()
