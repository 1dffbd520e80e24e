"""The one secret key of all the processes on a PostgreSQL database, on whatever machine."""

from sqlalchemy import column, insert, select, table

from quizapp.core.database import db, write_transaction

# Not a model: an SQLite database has no such table, and no backup holds it.
TABLE = table("shared_key", column("secret"))


def agree(own: str) -> str:
    """Return the database's secret key, storing `own` if this is the first process."""
    with write_transaction():
        if agreed := db.session.scalar(select(TABLE.c.secret)):
            return str(agreed)
        db.session.execute(insert(TABLE).values(secret=own))
    return own
