"""The tables of who, beside its owner, may teach a class."""

from __future__ import annotations

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from quizapp.core.models.accounts import Teacher, TeacherLink
from quizapp.core.models.base import Row, table_args
from quizapp.core.models.classes import SchoolClass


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
