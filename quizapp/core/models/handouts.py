"""The table of the map tests that were printed with a student's name."""

from __future__ import annotations

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from quizapp.core.models.base import Row, table_args


class Handout(Row):
    """What a student's paper was printed with, which must hold until it has been entered."""

    __tablename__ = "handouts"
    __table_args__ = table_args(UniqueConstraint("session_id", "student_id"))

    session_id: Mapped[int] = mapped_column(ForeignKey("sessions.id", ondelete="CASCADE"))
    student_id: Mapped[int] = mapped_column(
        ForeignKey("students.id", ondelete="CASCADE"), index=True
    )
    version: Mapped[str]
    fewer_states: Mapped[bool]
    language: Mapped[str]
