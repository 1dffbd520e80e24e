"""What the tables share."""

from __future__ import annotations

from sqlalchemy import (
    Index,
    text,
)
from sqlalchemy.orm import Mapped, mapped_column

from quizapp.core.database import Base


class Row(Base):
    """The base of every table that has an id."""

    __abstract__ = True
    # An id is never used again, so an old address cannot come to mean somebody else.
    __table_args__: object = {"sqlite_autoincrement": True}

    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)


def table_args(*constraints: object) -> object:
    return (*constraints, Row.__table_args__)


def index_where(where: str, name: str, *columns: str, unique: bool = False) -> Index:
    """Return a partial index. SQLite uses it only for a query that has the same words."""
    only = text(where)
    return Index(name, *columns, unique=unique, sqlite_where=only, postgresql_where=only)


def unique_where(where: str, name: str, *columns: str) -> Index:
    return index_where(where, name, *columns, unique=True)
