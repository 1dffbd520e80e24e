"""The tables of what deletions and merges have left to do, which must outlast a restart."""

from __future__ import annotations

from sqlalchemy import Double, ForeignKey, Text, select
from sqlalchemy.orm import Mapped, mapped_column

from quizapp.core import clock
from quizapp.core.models.base import Row
from quizapp.core.models.classes import SchoolClass, Student
from quizapp.core.models.sessions import ClassSession

DELETED_CLASSES = select(SchoolClass.id).where(SchoolClass.deleted).correlate(None)
"""The ids of the classes whose students and sessions are gone for everybody, but still stored."""
DELETED_STUDENTS = select(Student.id).where(Student.class_id.in_(DELETED_CLASSES)).correlate(None)
DELETED_SESSIONS = (
    select(ClassSession.id).where(ClassSession.class_id.in_(DELETED_CLASSES)).correlate(None)
)


class OwedScrub(Row):
    """A deletion whose bytes may still be in the database's files."""

    __tablename__ = "owed_scrubs"

    at: Mapped[float] = mapped_column(Double, default=lambda: clock.now())


class Merge(Row):
    """A merge that has begun. Its duplicate waits in a deleted class until all is handed over."""

    __tablename__ = "merges"

    kept_id: Mapped[int] = mapped_column(ForeignKey("students.id", ondelete="CASCADE"), index=True)
    duplicate_id: Mapped[int] = mapped_column(
        ForeignKey("students.id", ondelete="CASCADE"), index=True
    )
    cards: Mapped[str] = mapped_column(Text)
    """The cards that each of the two had won before it, as JSON."""
