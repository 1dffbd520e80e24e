"""Opening and closing a class's sessions. A class runs one at a time."""

import secrets
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

import msgspec
from sqlalchemy import ColumnElement, select, update

from quizapp.core import audiences, clock, sign_ins, snapshots
from quizapp.core.database import after_commit, db, write_transaction
from quizapp.core.database.cache import get_or_set
from quizapp.core.database.reads import once_per_request
from quizapp.core.models import (
    IS_LIVE,
    ClassSession,
    Match,
    SchoolClass,
    Seat,
    SignIn,
    Student,
    of_kind,
)
from quizapp.core.purposes import Purpose
from quizapp.core.session_kinds import ALOUD, BOARD_GAME, LIVE_QUIZ, OWN_PACE, SessionKind
from quizapp.lessons.interface import MoveContext, Refusal
from quizapp.lessons.own_pace import OwnPaceLesson
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.registry import LESSONS
from quizapp.lessons.table.state import TableSettings
from quizapp.live import aloud, teams
from quizapp.live.details import NO_DETAILS, Details
from quizapp.live.presence import activity
from quizapp.live.self_paced import mid_test
from quizapp.live.self_paced.terms import terms_of

# Long enough for a student who came in by name to read their own result.
NAME_ONLY_GRACE_SECONDS = 10 * 60


@dataclass(frozen=True)
class _Chosen:
    """The one field that the settings of all lessons about some states have."""

    states: tuple[str, ...] = ()


def live(class_id: int) -> ClassSession | None:
    """Return the lesson that the class is in now."""
    found = get_or_set((live, class_id), lambda: _find_live(class_id))
    return found if found and found.is_live else None


def live_for(student: Student) -> ClassSession | None:
    """Return the lesson that the student is in now, if it is for them."""
    found = live(student.class_id)
    return found if found and calls(found, student.id) else None


def calls(lesson: ClassSession, student_id: int | None) -> bool:
    """Return whether a live lesson wants the student: it is theirs, and no test is under way."""
    is_theirs = audiences.includes(lesson, student_id)
    return is_theirs and not mid_test.is_writing(lesson.class_id, student_id)


@once_per_request
def _find_live(class_id: int) -> ClassSession | None:
    return db.session.scalar(select(ClassSession).filter_by(class_id=class_id).where(IS_LIVE))


def history(school_class: SchoolClass) -> list[ClassSession]:
    """Return the sessions that the teacher opened, the newest first."""
    query = select(ClassSession).filter_by(class_id=school_class.id)
    query = query.where(of_kind(lambda kind: not kind.owned))
    return list(db.session.scalars(query.order_by(ClassSession.started_at.desc(), ClassSession.id)))


def last_name_only(school_class: SchoolClass) -> bool:
    """Return whether the class's latest session allowed signing in by name alone.

    The next lesson starts from this, so a session that has no use for it passes it on.
    """
    return all(last.name_only for last in history(school_class)[:1])


def recent_states(school_class: SchoolClass) -> Iterator[tuple[str, ...]]:
    """Yield the states of each lesson that asked about some, the newest first."""
    for session in history(school_class):
        if session.kind.assigned:
            yield terms_of(session).quiz.settings.states
        elif not session.kind.at_tables:
            yield msgspec.json.decode(session.settings, type=_Chosen).states


def new_seed() -> str:
    return secrets.token_hex(16)


def new_session(
    school_class: SchoolClass,
    kind: SessionKind,
    key: str,
    settings: object,
    seed: str = "",
    details: Details = NO_DETAILS,
    **columns: object,
) -> ClassSession:
    """Add a session of the lesson `key`, with any columns that its kind needs."""
    session = ClassSession(
        kind=kind,
        class_id=school_class.id,
        lesson=key,
        settings=snapshots.encode(settings),
        seed=seed or details.seed or new_seed(),
        counts=kind.counts,
        purpose=Purpose.TEST if kind.counts else Purpose.REVIEW,
        started_at=clock.now(),
        **{"name_only": False, **columns},
    )
    db.session.add(session)
    db.session.flush()
    details.apply_to(session)
    return session


def start_match(
    session: ClassSession, seed: str, settings: object, students: Sequence[Student | None] = ()
) -> Match:
    """Add a match in its opening state, with a seat for each of `students`. None is a bot."""
    lesson = snapshots.lesson_in(session)
    state = lesson.set_up(settings, len(students), MoveContext(clock.now(), Random(seed)))
    ids = [student.id if student else None for student in students]
    seats = [
        Seat(number=number, student_id=student_id, snapshot=snapshots.encode(state.seats[number]))
        for number, student_id in enumerate(ids)
    ]
    shared = snapshots.encode(state.shared)
    match = Match(session=session, seed=seed, format=lesson.format, snapshot=shared, seats=seats)
    db.session.add(match)
    db.session.flush()
    teams.begin(match)
    return match


def open_session(
    school_class: SchoolClass,
    key: str,
    settings: object,
    name_only: bool,
    seed: str = "",
    details: Details = NO_DETAILS,
) -> ClassSession:
    """Start a live lesson. It gets its one match now, unless it has tables to be dealt."""
    kind = _kind_of(key, settings)
    with write_transaction(school_class.id):
        refuse_if_busy(school_class.id)
        session = new_session(school_class, kind, key, settings, seed, details, name_only=name_only)
        move_name_only_sign_ins(session)
        if isinstance(settings, TableSettings):  # Refuse now what could never be dealt.
            context = MoveContext(clock.now(), Random(session.seed))
            LESSONS[key].set_up(settings, settings.players, context)
        else:
            aloud.seat_everyone(start_match(session, session.seed, settings))
    return session


def _kind_of(key: str, settings: object) -> SessionKind:
    if isinstance(LESSONS[key], OwnPaceLesson):
        return OWN_PACE
    if isinstance(settings, TableSettings):
        return BOARD_GAME
    return ALOUD if isinstance(settings, QuizSettings) and settings.aloud else LIVE_QUIZ


def refuse_if_busy(class_id: int) -> None:
    if live(class_id):
        raise Refusal("session_running")
    if db.session.get_one(SchoolClass, class_id).archived:
        raise Refusal("class_archived")


def move_name_only_sign_ins(session: ClassSession, of: Collection[int] | None = None) -> None:
    """Move name-only sign-ins to this session, or end them if it allows none.

    They are those `of` some students, by default all whom the session is for.
    """
    earlier = select(ClassSession.id).where(ClassSession.class_id == session.class_id)
    by_name: ColumnElement[bool] = SignIn.only_session_id.in_(earlier)
    if of is None and session.for_some:
        of = [member.student_id for member in session.members]
    if of is not None:
        by_name &= SignIn.student_id.in_(of)
    if not session.name_only:
        sign_ins.revoke(by_name)
        return
    moved = update(SignIn).where(by_name, SignIn.expires_at > clock.now())
    until = clock.now() + sign_ins.STUDENT_SECONDS
    db.session.execute(moved.values(only_session_id=session.id, expires_at=until))


def allow_name_only(session: ClassSession, allowed: bool) -> None:
    """Set whether students may join by name alone. Those who are in stay in."""
    with write_transaction(session.class_id):
        session.name_only = allowed


def close_if_finished(session: ClassSession) -> None:
    """End a session whose matches are all over."""
    if session.in_progress and all(map(snapshots.is_over, session.matches)):
        session.ended_at, session.shelved = clock.now(), False
        wind_down(session)


def wind_down(session: ClassSession) -> None:
    """Shorten a session's name-only sign-ins and forget who is here, once it is not live."""
    until = clock.now() + NAME_ONLY_GRACE_SECONDS
    outlasting = (SignIn.only_session_id == session.id, SignIn.expires_at > until)
    db.session.execute(update(SignIn).where(*outlasting).values(expires_at=until))
    after_commit(partial(activity().lobbies.forget, session.id))
    for match in session.matches:
        after_commit(partial(activity().forget, match.id))
