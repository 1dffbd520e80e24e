"""Assigning a quiz, changing its due date, and starting an attempt at it.

An assignment is a session whose end is set from the start. So it is never the class's live
lesson, and it closes on time whether or not the server is running.
"""

from dataclasses import dataclass, replace
from random import Random

from sqlalchemy import select

from quizapp.core import clock, excusals, marks, names, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Match, Mode, SchoolClass, Seat, SignIn, Student
from quizapp.features.privacy import operations as erasing
from quizapp.lessons.interface import MoveContext, Refusal
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.registry import LESSONS
from quizapp.lessons.solo.assignment import Paper
from quizapp.lessons.solo.state import Reveal
from quizapp.live import sessions
from quizapp.live.self_paced import attempts, self_study
from quizapp.live.self_paced import matches as solo
from quizapp.live.self_paced.attempts import Attempt
from quizapp.live.self_paced.terms import MAX_ATTEMPTS, Keep, Terms, terms_of

_MAX_SECONDS = 366 * 24 * 3600
_CUT_OFF_SHOWN_SECONDS = 7 * 24 * 3600


@dataclass(frozen=True)
class Rules:
    due_at: float
    attempts: int = 1
    keep: Keep = Keep.BEST
    reveal: Reveal = Reveal.EACH
    name: str = ""


@dataclass(frozen=True)
class Task:
    """An assignment, as it stands for one student."""

    session: ClassSession
    terms: Terms
    attempts: list[Attempt]
    closed: bool
    excused: bool

    @property
    def under_way(self) -> Attempt | None:
        return next((attempt for attempt in self.attempts if not attempt.match.finished), None)

    @property
    def cut_off(self) -> Attempt | None:
        """Return the attempt that was still under way when the assignment closed."""
        return self.under_way if self.closed and not self.excused else None

    @property
    def tries_left(self) -> int:
        return max(0, self.terms.attempts - len(self.attempts))

    @property
    def done(self) -> bool:
        return attempts.progress(self.attempts) is attempts.Progress.DONE

    def may_see(self, attempt: Attempt) -> bool:
        """Its answers and its score."""
        return self.closed or (attempt.match.finished and self.session.reveal != Reveal.LATER)


def assign(
    school_class: SchoolClass, key: str, settings: QuizSettings, rules: Rules
) -> ClassSession:
    _check(rules.due_at, rules.attempts)
    name = names.checked(rules.name) if rules.name.strip() else ""
    seed = sessions.new_seed()
    settings = replace(settings, seconds=0, race=False, aloud=False, podium=False)
    quiz = LESSONS[key].set_up(settings, 0, MoveContext(clock.now(), Random(seed))).shared
    with write_transaction():
        if school_class.archived:
            raise Refusal("class_archived")
        name_only = sessions.last_name_only(school_class)
        made = sessions.new_session(
            school_class, key, Terms(quiz, rules.attempts, rules.keep, name), seed
        )
        made.mode, made.name_only = Mode.ASSIGNED, name_only
        made.ended_at, made.reveal = rules.due_at, rules.reveal
        return made


def change(assignment: ClassSession, due_at: float, most_attempts: int) -> None:
    """A closed one opens again, and each student carries on from where they stopped."""
    _check(due_at, most_attempts)
    with write_transaction():
        if assignment.school_class.archived:
            raise Refusal("class_archived")
        assignment.ended_at = due_at
        assignment.settings = snapshots.encode(
            replace(terms_of(assignment), attempts=most_attempts)
        )


def _check(due_at: float, most_attempts: int) -> None:
    if due_at <= clock.now():
        raise Refusal("due_in_past")
    if due_at > clock.now() + _MAX_SECONDS:
        raise Refusal("due_too_far")
    if not 1 <= most_attempts <= MAX_ATTEMPTS:
        raise Refusal("attempt_count", most=MAX_ATTEMPTS)


def close(assignment: ClassSession) -> None:
    with write_transaction():
        if not sessions.is_closed(assignment):
            assignment.ended_at = clock.now()


def discard(assignment: ClassSession) -> None:
    with write_transaction():
        if has_answers(assignment):
            raise Refusal("assignment_has_answers")
        erasing.drop_sessions([assignment.id])


def has_answers(assignment: ClassSession) -> bool:
    return bool(marks.scores([], Match.session_id == assignment.id))


def of_class(school_class: SchoolClass) -> list[ClassSession]:
    """The one that is due last comes first."""
    query = select(ClassSession).filter_by(class_id=school_class.id, mode=Mode.ASSIGNED)
    return list(
        db.session.scalars(query.order_by(ClassSession.ended_at.desc(), ClassSession.id.desc()))
    )


def task(assignment: ClassSession, student: Student) -> Task:
    theirs = attempts.of_student(assignment, student.id)
    excused = assignment.id in excusals.excused_from(student)
    return Task(assignment, terms_of(assignment), theirs, sessions.is_closed(assignment), excused)


def open_to(student: Student) -> list[Task]:
    """Those not done come first, the soonest due first. An excused student is not asked."""
    query = select(ClassSession).filter_by(class_id=student.class_id, mode=Mode.ASSIGNED)
    query = query.where(ClassSession.ended_at > clock.now()).order_by(
        ClassSession.ended_at, ClassSession.id
    )
    found = (task(one, student) for one in db.session.scalars(query).all())
    return sorted((one for one in found if not one.excused), key=lambda one: one.done)


def cut_off_lately(student: Student) -> list[Task]:
    """Return those that closed in the last week before the student had finished a try."""
    begun = select(Match.session_id).join(Seat).where(Seat.student_id == student.id)
    query = select(ClassSession).filter_by(class_id=student.class_id, mode=Mode.ASSIGNED)
    query = query.where(
        ClassSession.id.in_(begun.where(~Match.finished)),
        ClassSession.ended_at > clock.now() - _CUT_OFF_SHOWN_SECONDS,
    )
    found = (
        task(one, student) for one in db.session.scalars(query.order_by(ClassSession.id)).all()
    )
    return [one for one in found if one.cut_off and not one.done]


def start(assignment: ClassSession, sign_in: SignIn, number: int) -> Seat:
    """Attempt `number`. A second press, or an old page, leads to the latest instead."""
    with write_transaction():
        student = self_study.free_to_start(sign_in, graded=True)
        mine = task(assignment, student)
        if mine.closed:
            raise Refusal("assignment_closed")
        if mine.excused:
            raise Refusal("assignment_excused")
        if mine.attempts and (mine.under_way or number <= len(mine.attempts)):
            return (mine.under_way or mine.attempts[-1]).seat
        if not mine.tries_left:
            raise Refusal("no_attempts_left")
        quiz = mine.terms.quiz
        paper = Paper(quiz.questions, Reveal(assignment.reveal), quiz.settings.spelling_counts)
        seat = solo.sit_down(assignment, student, paper)
        seat.match.counts = False
        return seat
