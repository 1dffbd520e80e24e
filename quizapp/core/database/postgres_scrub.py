"""Scrubbing a PostgreSQL database table by table, and canceling that when it is in the way.

The server's WAL, statistics and replicas are beyond reach.
"""

import time
from concurrent.futures import ThreadPoolExecutor, wait

import psycopg
from psycopg import sql
from sqlalchemy import URL

from quizapp.core.database import postgres
from quizapp.core.database.postgres import Driver, Lock, scalar
from quizapp.core.database.scrubbing import Check, Scrub

_WATCH_SECONDS = 0.02
_READER_TRIES = 20
_READER_WAIT_SECONDS = 0.25
_NO_OLDER_SNAPSHOT = """
    SELECT pg_snapshot_xmin(pg_current_snapshot()) >= %(fence)s::xid8 AND NOT EXISTS (
        SELECT FROM (
            SELECT backend_xmin FROM pg_stat_activity
            WHERE datname IS NULL OR datname = current_database()
            UNION ALL SELECT xmin FROM pg_replication_slots
        ) AS readers WHERE age(backend_xmin) > age(%(fence)s::xid8::xid)
    )
"""


def _is_taken(lock: Lock) -> str:
    """Return the SQL for whether any process holds or wants one of this database's locks."""
    return f"""EXISTS (
        SELECT FROM pg_locks JOIN pg_database ON pg_database.oid = database
        WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 1
        AND (classid::bigint << 32 | objid::bigint) = {lock}
    )"""


IS_SCRUBBING = f"SELECT {_is_taken(Lock.SCRUBBING)}"
_IS_IN_THE_WAY = f"""
    SELECT {_is_taken(Lock.WRITING)} OR EXISTS (
        SELECT FROM pg_locks JOIN pg_stat_activity USING (pid)
        WHERE NOT granted AND backend_type = 'client backend' AND %s = ANY (pg_blocking_pids(pid))
    )
"""


def scrub(url: URL, tables: list[str], give_way: Check, notice_seconds: float) -> Scrub:
    """Write each table afresh, once the other processes have had time to see IS_SCRUBBING."""
    try:
        with postgres.connect(url) as connection, postgres.connect(url) as watcher:
            if not postgres.try_lock(connection, Lock.SCRUBBING):
                return Scrub.PUT_OFF
            time.sleep(notice_seconds)
            if not _wait_for_older_readers(connection, give_way):
                return Scrub.PUT_OFF
            connection.execute("SET lock_timeout = '2s'")
            pid = connection.info.backend_pid
            with ThreadPoolExecutor(1) as pool:
                work = pool.submit(lambda: all(_vacuum(connection, table) for table in tables))
                try:
                    while not (work.done() or give_way() or scalar(watcher, _IS_IN_THE_WAY, [pid])):
                        wait([work], _WATCH_SECONDS)
                finally:
                    while not work.done():  # A cancel between two statements is ignored.
                        connection.cancel_safe()
                        wait([work], _WATCH_SECONDS / 4)
            return Scrub.DONE if work.result() else Scrub.FAILED
    except (psycopg.errors.QueryCanceled, psycopg.errors.LockNotAvailable):
        return Scrub.PUT_OFF
    except psycopg.Error:
        return Scrub.FAILED


def _wait_for_older_readers(connection: Driver, give_way: Check) -> bool:
    """Wait for older snapshots to end. Even VACUUM FULL keeps a deleted row that one can see."""
    fence = scalar(connection, "SELECT pg_snapshot_xmax(pg_current_snapshot())::text")
    for _ in range(_READER_TRIES):
        if give_way():
            break
        if scalar(connection, _NO_OLDER_SNAPSHOT, {"fence": fence}):
            return True
        time.sleep(_READER_WAIT_SECONDS)
    return False


def _vacuum(connection: Driver, table: str) -> bool:
    """Vacuum a table, and return whether it was rewritten: another role's gets only a warning."""
    file = "SELECT pg_relation_filenode(%s)"
    before = scalar(connection, file, [table])
    connection.execute(sql.SQL("VACUUM (FULL, ANALYZE) {}").format(sql.Identifier(table)))
    return bool(scalar(connection, file, [table]) != before)
