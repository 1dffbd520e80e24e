"""The tables. Times are seconds since the epoch. Change them only through a migration."""

from __future__ import annotations

from collections.abc import Callable
from zoneinfo import ZoneInfo

import msgspec
from sqlalchemy import (
    CheckConstraint,
    ColumnElement,
    Dialect,
    Double,
    ForeignKey,
    Index,
    String,
    Text,
    TypeDecorator,
    UniqueConstraint,
    text,
)
from sqlalchemy.orm import Mapped, mapped_column, relationship

from quizapp.core import clock
from quizapp.core.database import Base
from quizapp.core.session_kinds import SESSION_KINDS, SessionKind
from quizapp.lessons.interface import Accommodations, Time
from quizapp.lessons.quiz.written import Written


class Row(Base):
    """The base of every table that has an id."""

    __abstract__ = True
    # An id is never used again, so an old address cannot come to mean somebody else.
    __table_args__: object = {"sqlite_autoincrement": True}

    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)


def _table_args(*constraints: object) -> object:
    return (*constraints, Row.__table_args__)


def _unique_where(where: str, name: str, *columns: str) -> Index:
    only = text(where)
    return Index(name, *columns, unique=True, sqlite_where=only, postgresql_where=only)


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
        back_populates="teacher", order_by="SchoolClass.id"
    )
    state_sets: Mapped[list[StateSet]] = relationship(order_by="StateSet.name")

    @property
    def zone(self) -> ZoneInfo | None:
        """The school's time zone, or None, which `astimezone` takes as the server's own."""
        return ZoneInfo(self.time_zone) if self.time_zone else None


class StateSet(Row):
    __tablename__ = "state_sets"

    teacher_id: Mapped[int] = mapped_column(ForeignKey("teachers.id"), index=True)
    name: Mapped[str]
    postals: Mapped[str]
    """Separated by spaces."""


class SchoolClass(Row):
    __tablename__ = "classes"

    teacher_id: Mapped[int] = mapped_column(ForeignKey("teachers.id"), index=True)
    name: Mapped[str]
    code: Mapped[str] = mapped_column(unique=True)
    takes_requests: Mapped[bool]
    archived: Mapped[bool] = mapped_column(default=False)

    teacher: Mapped[Teacher] = relationship(back_populates="classes")
    students: Mapped[list[Student]] = relationship(
        back_populates="school_class", order_by="Student.id"
    )
    requests: Mapped[list[JoinRequest]] = relationship(
        back_populates="school_class", order_by="JoinRequest.id"
    )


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
    language: Mapped[str] = mapped_column(default="en")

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


class SignIn(Row):
    """One signed-in browser. Deleting the row signs it out."""

    __tablename__ = "sign_ins"
    __table_args__ = _table_args(
        CheckConstraint("(teacher_id IS NULL) <> (student_id IS NULL)", "ck_sign_ins_account")
    )

    token_hash: Mapped[str] = mapped_column(unique=True)
    teacher_id: Mapped[int | None] = mapped_column(ForeignKey("teachers.id"), index=True)
    student_id: Mapped[int | None] = mapped_column(ForeignKey("students.id"), index=True)
    only_session_id: Mapped[int | None] = mapped_column(ForeignKey("sessions.id"))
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
    __table_args__ = _table_args(Index("uq_teacher_links_reset", "teacher_id", unique=True))

    token_hash: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    """Who it is for."""
    teacher_id: Mapped[int | None] = mapped_column(ForeignKey("teachers.id", ondelete="CASCADE"))
    """None in an invitation."""
    issuer_id: Mapped[int] = mapped_column(ForeignKey("teachers.id", ondelete="CASCADE"))
    expires_at: Mapped[float] = mapped_column(Double)

    teacher: Mapped[Teacher | None] = relationship(foreign_keys=[teacher_id])

    @property
    def addressee(self) -> str:
        """Who it is for, by the name that they have now."""
        return self.teacher.name if self.teacher else self.name


class _StoredKind(TypeDecorator[SessionKind]):
    """Stores a kind of session by its key."""

    impl, cache_ok = String, True

    def process_bind_param(self, value: SessionKind | None, dialect: Dialect) -> str | None:
        return value.key if value else None

    def process_result_value(self, value: str | None, dialect: Dialect) -> SessionKind | None:
        return SESSION_KINDS[value] if value else None


def _sql_list(test: Callable[[SessionKind], bool]) -> str:
    return ", ".join(f"'{key}'" for key, kind in SESSION_KINDS.items() if test(kind))


_ASSIGNED = f"kind IN ({_sql_list(lambda kind: kind.assigned)})"
_OWNED = f"kind IN ({_sql_list(lambda kind: kind.owned)})"
# It names the other kinds, so that a new kind of live lesson needs no migration.
_NEVER_LIVE = _sql_list(lambda kind: not kind.holds_class)
_LIVE = f"kind NOT IN ({_NEVER_LIVE}) AND ended_at IS NULL AND NOT shelved"
# The seed of a quiz's copy on paper names that quiz. Other seeds are random, and may be alike.
_PAPER_COPY = "kind = 'paper' AND seed LIKE '%paper%'"
IS_LIVE = text(_LIVE)
"""`ClassSession.is_live` for a query, in the words of its index."""


class ClassSession(Row):
    """One quiz, game, practice round, assignment or worksheet."""

    __tablename__ = "sessions"
    __table_args__ = _table_args(
        CheckConstraint(f"({_ASSIGNED}) = (due_at IS NOT NULL)", "ck_sessions_due"),
        CheckConstraint(f"({_ASSIGNED}) = (reveal <> '')", "ck_sessions_reveal"),
        CheckConstraint(f"({_OWNED}) = (owner_id IS NOT NULL)", "ck_sessions_owner"),
        CheckConstraint("owner_id IS NULL OR NOT counts", "ck_sessions_counts"),
        CheckConstraint("ended_at IS NULL OR NOT shelved", "ck_sessions_shelved"),
        _unique_where(_LIVE, "uq_sessions_live", "class_id"),
        _unique_where(
            "kind = 'practice' AND ended_at IS NULL", "uq_sessions_open_round", "owner_id", "lesson"
        ),
        _unique_where(_PAPER_COPY, "uq_sessions_paper_copy", "class_id", "seed"),
    )

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id"), index=True)
    lesson: Mapped[str]
    settings: Mapped[str] = mapped_column(Text)
    seed: Mapped[str]
    kind: Mapped[SessionKind] = mapped_column(_StoredKind)
    counts: Mapped[bool]
    """Whether it goes into averages."""
    quizmaster_id: Mapped[int | None] = mapped_column(ForeignKey("students.id"))
    name_only: Mapped[bool]
    owner_id: Mapped[int | None] = mapped_column(ForeignKey("students.id"), index=True)
    """The student who started it, if its kind is owned."""
    shelved: Mapped[bool] = mapped_column(default=False)
    """Put away, to be carried on another day."""
    reveal: Mapped[str] = mapped_column(default="")
    """For an assignment, when its answers are shown: a Reveal."""
    started_at: Mapped[float] = mapped_column(Double)
    ended_at: Mapped[float | None] = mapped_column(Double)
    due_at: Mapped[float | None] = mapped_column(Double)
    """When an assignment closes. It can be opened again, so it has no `ended_at`."""

    school_class: Mapped[SchoolClass] = relationship()
    matches: Mapped[list[Match]] = relationship(back_populates="session", order_by="Match.id")

    @property
    def is_live(self) -> bool:
        """Whether it is the lesson that its class is in now."""
        return self.kind.holds_class and self.ended_at is None and not self.shelved

    @property
    def in_progress(self) -> bool:
        """Whether its grades wait for its end. An assignment's come in one attempt at a time."""
        return self.ended_at is None and not self.kind.assigned

    @property
    def is_over(self) -> bool:
        """Whether it has ended, or is past its due date."""
        return self.ended_at is not None or self.past_due

    @property
    def past_due(self) -> bool:
        return self.due_at is not None and self.due_at <= clock.now()


def of_kind(test: Callable[[SessionKind], bool]) -> ColumnElement[bool]:
    """Match the sessions whose kind passes the test."""
    return ClassSession.kind.in_(list(filter(test, SESSION_KINDS.values())))


class Mover(Row):
    """A row that keeps its last move, so that a repeat is known and a late retry is refused."""

    __abstract__ = True

    seq: Mapped[int] = mapped_column(default=0)
    move_digest: Mapped[str] = mapped_column(default="")


class Match(Mover):
    """The shared part of a match. Its `seq` is the teacher's."""

    __tablename__ = "matches"

    session_id: Mapped[int] = mapped_column(ForeignKey("sessions.id"), index=True)
    seed: Mapped[str]
    format: Mapped[int]
    version: Mapped[int] = mapped_column(default=0)
    snapshot: Mapped[str] = mapped_column(Text)
    deadline: Mapped[float | None] = mapped_column(Double, index=True)
    bot_due: Mapped[float | None] = mapped_column(Double, index=True)
    finished: Mapped[bool] = mapped_column(default=False)
    """Set on an attempt at an assignment, by its last answer."""
    counts: Mapped[bool] = mapped_column(default=True)
    """False for an attempt that is unfinished, or is not the one that gives the grade."""

    session: Mapped[ClassSession] = relationship(back_populates="matches", lazy="joined")
    seats: Mapped[list[Seat]] = relationship(back_populates="match", order_by="Seat.number")


class Seat(Mover):
    """One player's part of a match."""

    __tablename__ = "seats"
    __table_args__ = _table_args(
        UniqueConstraint("match_id", "number"),
        Index("uq_seats_student", "match_id", "student_id", unique=True),
    )

    match_id: Mapped[int] = mapped_column(ForeignKey("matches.id"))
    number: Mapped[int]
    student_id: Mapped[int | None] = mapped_column(ForeignKey("students.id"), index=True)
    """None for a bot."""
    stand_in: Mapped[str] = mapped_column(default="")
    """Set while a bot plays for the student: a StandIn."""
    snapshot: Mapped[str] = mapped_column(Text)

    match: Mapped[Match] = relationship(back_populates="seats")

    decoded = tuple[object, ...]((None, None))
    """Not stored: the snapshot that was last read, and the state in it."""

    @property
    def played_by_bot(self) -> bool:
        return self.student_id is None or bool(self.stand_in)


class LogEntry(Row):
    """One event in a match, in the order of play."""

    __tablename__ = "log_entries"

    match_id: Mapped[int] = mapped_column(ForeignKey("matches.id"), index=True)
    at: Mapped[float] = mapped_column(Double)
    event: Mapped[str] = mapped_column(Text)


class Mark(Row):
    """One thing that a student was asked, and what they answered. It is never changed."""

    __tablename__ = "marks"
    __table_args__ = _table_args(UniqueConstraint("match_id", "student_id", "item"))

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


class Excusal(Row):
    """A session that does not count for one student."""

    __tablename__ = "excusals"
    __table_args__ = _table_args(UniqueConstraint("session_id", "student_id"))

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


class OwnQuestion(Row):
    __tablename__ = "own_questions"

    teacher_id: Mapped[int] = mapped_column(
        ForeignKey("teachers.id", ondelete="CASCADE"), index=True
    )
    topic: Mapped[str]
    question: Mapped[str] = mapped_column(Text)

    @property
    def written(self) -> Written:
        return msgspec.json.decode(self.question, type=Written)


class SavedQuiz(Row):
    """Quiz settings that a teacher has named, to use again."""

    __tablename__ = "saved_quizzes"

    teacher_id: Mapped[int] = mapped_column(
        ForeignKey("teachers.id", ondelete="CASCADE"), index=True
    )
    lesson: Mapped[str]
    name: Mapped[str]
    settings: Mapped[str] = mapped_column(Text)
