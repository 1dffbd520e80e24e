"""The tables of who, beside its owner, may teach a class."""

from __future__ import annotations

from datetime import date

from sqlalchemy import ForeignKey, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from quizapp.core.models.accounts import Teacher, TeacherLink
from quizapp.core.models.base import Row, table_args
from quizapp.core.models.classes import SchoolClass
from quizapp.core.models.sessions import ClassSession
from quizapp.core.models.units import UnitStep


class CoTeacher(Row):
    """A teacher who shares another's class."""

    __tablename__ = "co_teachers"
    __table_args__ = table_args(UniqueConstraint("class_id", "teacher_id"))

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    teacher_id: Mapped[int] = mapped_column(
        ForeignKey("teachers.id", ondelete="CASCADE"), index=True
    )

    school_class: Mapped[SchoolClass] = relationship()
    teacher: Mapped[Teacher] = relationship()


class InvitedCoTeacher(Row):
    """A class that a colleague will share, once they have used their invitation."""

    __tablename__ = "invited_co_teachers"
    __table_args__ = table_args(UniqueConstraint("class_id", "link_id"))

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    link_id: Mapped[int] = mapped_column(
        ForeignKey("teacher_links.id", ondelete="CASCADE"), index=True
    )

    link: Mapped[TeacherLink] = relationship()


class SubstituteLink(Row):
    """What a substitute's link opens in one class. A link for several has a row for each."""

    __tablename__ = "substitute_links"
    __table_args__ = table_args(UniqueConstraint("token_hash", "class_id"))

    token_hash: Mapped[str]
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"), index=True)
    issuer_id: Mapped[int] = mapped_column(
        ForeignKey("teachers.id", ondelete="CASCADE"), index=True
    )
    note: Mapped[str] = mapped_column(Text)

    school_class: Mapped[SchoolClass] = relationship()
    issuer: Mapped[Teacher] = relationship()
    lessons: Mapped[list[SubstituteLesson]] = relationship(
        back_populates="link",
        order_by="SubstituteLesson.day",
        cascade="all, delete-orphan",
        passive_deletes=True,
    )


class SubstituteLesson(Row):
    """What a substitute does with a class on one day."""

    __tablename__ = "substitute_lessons"
    __table_args__ = table_args(UniqueConstraint("link_id", "day"))

    link_id: Mapped[int] = mapped_column(ForeignKey("substitute_links.id", ondelete="CASCADE"))
    day: Mapped[date]
    activity: Mapped[str]
    """An `Activity`."""
    step_id: Mapped[int | None] = mapped_column(
        ForeignKey("unit_steps.id", ondelete="SET NULL"), index=True
    )
    title: Mapped[str]
    """The name of its states."""
    postals: Mapped[str]
    """Separated by spaces. Its step's states come first, for as long as it has a step."""
    session_id: Mapped[int | None] = mapped_column(
        ForeignKey("sessions.id", ondelete="SET NULL"), index=True
    )
    """Its quiz, game or test, once there is one: the only session that the link opens."""

    link: Mapped[SubstituteLink] = relationship(back_populates="lessons")
    step: Mapped[UnitStep | None] = relationship()
    session: Mapped[ClassSession | None] = relationship()

    @property
    def school_class(self) -> SchoolClass:
        return self.link.school_class

    @property
    def states(self) -> tuple[str, ...]:
        return self.step.states if self.step else tuple(self.postals.split())

    @property
    def states_name(self) -> str:
        return self.step.name if self.step else self.title
