"""The tables of teachers, and of who is signed in."""

from __future__ import annotations

from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from sqlalchemy import (
    CheckConstraint,
    Double,
    ForeignKey,
    Index,
)
from sqlalchemy.orm import Mapped, mapped_column, relationship

from quizapp.core.models.base import Row, table_args

if TYPE_CHECKING:
    from quizapp.core.models.classes import SchoolClass, Student
    from quizapp.core.models.library import StateSet


class Account(Row):
    """Somebody who signs in. Wrong tries count per account, as a class shares one IP address."""

    __abstract__ = True

    wrong_tries: Mapped[int] = mapped_column(default=0)
    locked_until: Mapped[float] = mapped_column(Double, default=0)


class Teacher(Account):
    __tablename__ = "teachers"

    name: Mapped[str]
    login: Mapped[str] = mapped_column(unique=True)
    password_hash: Mapped[str]
    address: Mapped[str | None]
    """The server's address as it was last given to students."""
    keep_months: Mapped[int] = mapped_column(default=12)
    """How long results are kept before the teacher is asked about deleting them."""
    remind_at: Mapped[float] = mapped_column(Double, default=0)
    """The teacher is not asked again before this."""
    is_admin: Mapped[bool] = mapped_column(default=False)
    time_zone: Mapped[str] = mapped_column(default="")
    """The school's, by its IANA name. Empty means the server's own."""

    classes: Mapped[list[SchoolClass]] = relationship(
        back_populates="teacher",
        order_by="SchoolClass.id",
        primaryjoin="and_(Teacher.id == SchoolClass.teacher_id, ~SchoolClass.deleted)",
    )
    """Those that they own. A list of "my classes" wants `taught`."""
    co_taught: Mapped[list[SchoolClass]] = relationship(
        secondary="co_teachers", order_by="SchoolClass.id", viewonly=True
    )
    state_sets: Mapped[list[StateSet]] = relationship(order_by="StateSet.name")

    @property
    def taught(self) -> list[SchoolClass]:
        """Their own classes, then those that they co-teach. Archived ones are among them."""
        return [*self.classes, *self.co_taught]

    def teaches(self, school_class: SchoolClass) -> bool:
        owns = school_class.teacher_id == self.id and not school_class.deleted
        return owns or school_class in self.co_taught

    @property
    def zone(self) -> ZoneInfo | None:
        """The school's time zone, or None, which `astimezone` takes as the server's own."""
        return ZoneInfo(self.time_zone) if self.time_zone else None


class SignIn(Row):
    """One signed-in browser. Deleting the row signs it out."""

    __tablename__ = "sign_ins"
    __table_args__ = table_args(
        CheckConstraint("(teacher_id IS NULL) <> (student_id IS NULL)", "ck_sign_ins_account")
    )

    token_hash: Mapped[str] = mapped_column(unique=True)
    teacher_id: Mapped[int | None] = mapped_column(ForeignKey("teachers.id"), index=True)
    student_id: Mapped[int | None] = mapped_column(ForeignKey("students.id"), index=True)
    only_session_id: Mapped[int | None] = mapped_column(ForeignKey("sessions.id"), index=True)
    """Set when the student came in by name alone."""
    host_id: Mapped[int | None] = mapped_column(
        ForeignKey("sign_ins.id", ondelete="CASCADE"), index=True
    )
    """Set when the student is a guest on a classmate's device."""
    shows_secret: Mapped[bool] = mapped_column(default=False)
    picked_language: Mapped[str | None]
    """Overrides the student's own, for this sign-in only."""
    started_at: Mapped[float | None] = mapped_column(Double)
    expires_at: Mapped[float] = mapped_column(Double)
    ended_at: Mapped[float | None] = mapped_column(Double)
    end_reason: Mapped[str | None]
    """A `sign_ins.EndReason`. Such a row has expired, and is kept only to say what happened."""

    teacher: Mapped[Teacher | None] = relationship(lazy="joined")
    student: Mapped[Student | None] = relationship(lazy="joined")

    @property
    def language(self) -> str:
        """The language of this browser's pages. A teacher's are in English."""
        return (self.picked_language or self.student.language) if self.student else "en"


class TeacherLink(Row):
    """A link that works once: an invitation, or a new password for a teacher."""

    __tablename__ = "teacher_links"
    __table_args__ = table_args(Index("uq_teacher_links_reset", "teacher_id", unique=True))

    token_hash: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    """Who it is for."""
    teacher_id: Mapped[int | None] = mapped_column(ForeignKey("teachers.id", ondelete="CASCADE"))
    """None in an invitation."""
    issuer_id: Mapped[int] = mapped_column(
        ForeignKey("teachers.id", ondelete="CASCADE"), index=True
    )
    expires_at: Mapped[float] = mapped_column(Double)

    teacher: Mapped[Teacher | None] = relationship(foreign_keys=[teacher_id])

    @property
    def addressee(self) -> str:
        """Who it is for, by the name that they have now."""
        return self.teacher.name if self.teacher else self.name
