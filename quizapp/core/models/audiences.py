"""The tables of whom a session is for, and of who has longer for it."""

from __future__ import annotations

from sqlalchemy import (
    Double,
    ForeignKey,
    UniqueConstraint,
)
from sqlalchemy.orm import Mapped, mapped_column, relationship

from quizapp.core.models.base import Row, table_args
from quizapp.core.models.classes import Student


class AudienceMember(Row):
    """A student in a session that is for some of the class only."""

    __tablename__ = "audience_members"
    __table_args__ = table_args(UniqueConstraint("session_id", "student_id"))

    session_id: Mapped[int] = mapped_column(ForeignKey("sessions.id", ondelete="CASCADE"))
    student_id: Mapped[int] = mapped_column(
        ForeignKey("students.id", ondelete="CASCADE"), index=True
    )
    items: Mapped[str] = mapped_column(default="")
    """The only items that they are asked, separated by spaces. Empty means all."""


class Extension(Row):
    """One student's later due date for an assigned session."""

    __tablename__ = "extensions"
    __table_args__ = table_args(UniqueConstraint("session_id", "student_id"))

    session_id: Mapped[int] = mapped_column(ForeignKey("sessions.id", ondelete="CASCADE"))
    student_id: Mapped[int] = mapped_column(
        ForeignKey("students.id", ondelete="CASCADE"), index=True
    )
    due_at: Mapped[float] = mapped_column(Double)

    student: Mapped[Student] = relationship()
