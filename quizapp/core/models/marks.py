"""The tables of marks, and of what the teacher says about them."""

from __future__ import annotations

from sqlalchemy import (
    CheckConstraint,
    Double,
    ForeignKey,
    Index,
    Text,
    UniqueConstraint,
    and_,
    text,
    true,
)
from sqlalchemy.orm import Mapped, mapped_column

from quizapp.core.database import Base
from quizapp.core.models.base import Row, index_where, table_args
from quizapp.lessons.practice.record import SKILLS

_NO_TOPIC = f"(postal = '' OR skill NOT IN {tuple(map(str, SKILLS))})"
HAS_NO_TOPIC = and_(text(_NO_TOPIC), true())
"""Matches the few marks that no record follows, in the words of their index."""


class Mark(Row):
    """One thing that a student was asked, and what they answered. It is never changed."""

    __tablename__ = "marks"
    __table_args__ = table_args(
        UniqueConstraint("match_id", "student_id", "item"),
        index_where(_NO_TOPIC, "ix_marks_no_topic", "student_id"),
    )

    student_id: Mapped[int] = mapped_column(ForeignKey("students.id"), index=True)
    source: Mapped[str]
    match_id: Mapped[int | None] = mapped_column(ForeignKey("matches.id"))
    item: Mapped[int]
    postal: Mapped[str]
    skill: Mapped[str]
    way: Mapped[str]
    question: Mapped[str] = mapped_column(Text)
    given: Mapped[str]
    verdict: Mapped[str]
    at: Mapped[float] = mapped_column(Double)


Index("ix_marks_recent", Mark.student_id, Mark.at)


class Correction(Row):
    """The teacher's verdict on a mark. The latest one stands."""

    __tablename__ = "corrections"

    mark_id: Mapped[int] = mapped_column(ForeignKey("marks.id"), index=True)
    verdict: Mapped[str]
    at: Mapped[float] = mapped_column(Double)
    late_answer: Mapped[str | None]
    """Set when the student's device withdrew the marked answer: what they meant instead."""


class Total(Row):
    """A paper's grade, entered with no mark for each question."""

    __tablename__ = "totals"
    __table_args__ = table_args(
        UniqueConstraint("session_id", "student_id"),
        CheckConstraint("asked > 0 AND halves BETWEEN 0 AND 2 * asked", "ck_totals_range"),
    )

    session_id: Mapped[int] = mapped_column(ForeignKey("sessions.id", ondelete="CASCADE"))
    student_id: Mapped[int] = mapped_column(
        ForeignKey("students.id", ondelete="CASCADE"), index=True
    )
    halves: Mapped[int]
    """What was earned, in half points."""
    asked: Mapped[int]
    at: Mapped[float] = mapped_column(Double)


class Excusal(Row):
    """A session that does not count for one student."""

    __tablename__ = "excusals"
    __table_args__ = table_args(UniqueConstraint("session_id", "student_id"))

    session_id: Mapped[int] = mapped_column(ForeignKey("sessions.id"))
    student_id: Mapped[int] = mapped_column(ForeignKey("students.id"), index=True)


class StoredRecord(Base):
    """The cache of a student's record, which can be worked out again from their marks."""

    __tablename__ = "records"

    student_id: Mapped[int] = mapped_column(
        ForeignKey("students.id", ondelete="CASCADE"), primary_key=True
    )
    basis: Mapped[str]
    """The version of the rules, and the time zone in which days were counted."""
    topics: Mapped[str] = mapped_column(Text)
