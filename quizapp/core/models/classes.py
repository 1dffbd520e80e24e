"""The tables of classes and their students."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sqlalchemy import (
    ForeignKey,
    Text,
    false,
    true,
)
from sqlalchemy.orm import Mapped, mapped_column, relationship

from quizapp.core.models.accounts import Account, Teacher
from quizapp.core.models.base import Row
from quizapp.lessons.interface import Accommodations, Time

if TYPE_CHECKING:
    from quizapp.core.models.units import UnitStep


class SchoolClass(Row):
    __tablename__ = "classes"

    teacher_id: Mapped[int] = mapped_column(ForeignKey("teachers.id"), index=True)
    name: Mapped[str]
    code: Mapped[str] = mapped_column(unique=True)
    takes_requests: Mapped[bool]
    archived: Mapped[bool] = mapped_column(default=False)
    deleted: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Nobody can reach it, and `privacy/purging.py` is removing its rows."""
    equal_weights: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether an average is the mean of the columns' percents, and not their pooled points."""
    solo_games: Mapped[bool] = mapped_column(default=True, server_default=true())
    """Whether students may play Map Run, Jigsaw and Match."""
    standings: Mapped[bool] = mapped_column(default=True, server_default=true())
    """Whether the class is shown who is ahead, and a podium."""
    shared_map: Mapped[str] = mapped_column(Text, default="", server_default="")
    """The highest step that each state has reached on the class's map, as JSON."""
    team_names: Mapped[str] = mapped_column(default="", server_default="")
    """A line for each of the teams that the teacher has kept. An empty line is the usual name."""

    teacher: Mapped[Teacher] = relationship(back_populates="classes")
    students: Mapped[list[Student]] = relationship(
        back_populates="school_class", order_by="Student.id"
    )
    requests: Mapped[list[JoinRequest]] = relationship(
        back_populates="school_class", order_by="JoinRequest.id"
    )
    unit_steps: Mapped[list[UnitStep]] = relationship(
        order_by="UnitStep.first_day", cascade="all, delete-orphan", passive_deletes=True
    )
    """Empty if the class has no unit."""

    @property
    def kept_teams(self) -> tuple[str, ...]:
        return tuple(self.team_names.split("\n")) if self.team_names else ()


class Student(Account):
    __tablename__ = "students"

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id"), index=True)
    first_name: Mapped[str]
    surname: Mapped[str]
    secret: Mapped[str]
    """Three picture names, separated by spaces. Not hashed: the teacher views and prints it."""
    number: Mapped[str] = mapped_column(default="")
    """The school's student number, with its leading zeros."""
    card_token: Mapped[str | None] = mapped_column(unique=True)
    """Signs the key in a sign-in card's QR code. It is never printed or sent itself."""
    removed: Mapped[bool] = mapped_column(default=False)
    time: Mapped[str] = mapped_column(default=Time.USUAL)
    fewer_choices: Mapped[bool] = mapped_column(default=False)
    any_spelling: Mapped[bool] = mapped_column(default=False)
    larger_text: Mapped[bool] = mapped_column(default=False)
    read_aloud: Mapped[bool] = mapped_column(default=False)
    word_bank: Mapped[bool] = mapped_column(default=False, server_default=false())
    fewer_states: Mapped[bool] = mapped_column(default=False, server_default=false())
    language: Mapped[str] = mapped_column(default="en")
    avatar: Mapped[str] = mapped_column(default="", server_default="")
    """The key of the avatar that they chose. It is empty, as `truck` is, until they choose."""
    truck: Mapped[str] = mapped_column(default="", server_default="")
    team: Mapped[int | None]
    """Their number among the class's kept teams."""

    school_class: Mapped[SchoolClass] = relationship(back_populates="students")

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.surname}".strip()

    @property
    def accommodations(self) -> Accommodations:
        return Accommodations(Time(self.time), self.fewer_choices, self.any_spelling, self.language)


class JoinRequest(Row):
    """A child's request to be added to a class."""

    __tablename__ = "join_requests"

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id"), index=True)
    name: Mapped[str]
    token_hash: Mapped[str] = mapped_column(unique=True)

    school_class: Mapped[SchoolClass] = relationship(back_populates="requests")
