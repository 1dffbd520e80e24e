"""Each class's version, which changes with every transaction that may have changed its rows.

The table is not a model: it holds no user's data. Its row 0 stands for the whole school.
"""

import time
from collections.abc import Collection

from sqlalchemy import Connection

_SCHOOL = 0


def read(connection: Connection, class_ids: Collection[int]) -> dict[int, int]:
    """Return the version of each of these classes."""
    ids = ", ".join(f"{each:d}" for each in (_SCHOOL, *class_ids))
    query = f"SELECT class_id, version FROM class_versions WHERE class_id IN ({ids})"
    found: dict[int, int] = dict(connection.exec_driver_sql(query).all())
    return {each: max(found.get(each, 0), found.get(_SCHOOL, 0)) for each in class_ids}


def advance(connection: Connection, before: dict[int, int]) -> int:
    """Give a new version to the classes in `before`, or to all if it is empty, and return it.

    It follows the clock, so that a number never comes twice, even after a restore.
    """
    newest = "SELECT coalesce(max(version), 0) FROM class_versions"
    last = max(before.values()) if before else connection.exec_driver_sql(newest).scalar_one()
    version: int = max(last + 1, time.time_ns())
    rows = ", ".join(f"({each:d}, {version:d})" for each in before or [_SCHOOL])
    connection.exec_driver_sql(
        f"INSERT INTO class_versions VALUES {rows} "
        "ON CONFLICT (class_id) DO UPDATE SET version = excluded.version"
    )
    return version
