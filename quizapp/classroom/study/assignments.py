"""Assigning a quiz, changing its due date, and starting an attempt at it.

An assignment is a session whose end is set from the start. So it is never the class's live
lesson, and it closes on time whether or not the server is running.
"""

from dataclasses import dataclass, replace
from random import Random

from sqlalchemy import select

from quizapp.classroom import clock
from quizapp.classroom.grades import grading, marks
from quizapp.classroom.models import Match, Mode, SchoolClass, Seat, Session, SignIn, Student
from quizapp.classroom.people import names
from quizapp.classroom.privacy import erasing
from quizapp.classroom.running import sessions, snapshots
from quizapp.classroom.storage.database import db, writing
from quizapp.classroom.study import attempts, self_study, solo
from quizapp.classroom.study.attempts import Attempt
from quizapp.classroom.study.terms import MOST_ATTEMPTS, Keep, Terms, terms_of
from quizapp.lessons.interface import Moment, Refusal
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.registry import LESSONS
from quizapp.lessons.solo.assignment import Paper
from quizapp.lessons.solo.state import Reveal

_LONGEST_SECONDS = 366 * 24 * 3600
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

    session: Session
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


def assign(school_class: SchoolClass, key: str, settings: QuizSettings, rules: Rules) -> Session:
    _check(rules.due_at, rules.attempts)
    name = names.checked(rules.name) if rules.name.strip() else ""
    seed = sessions.new_seed()
    settings = replace(settings, seconds=0, race=False, aloud=False, podium=False)
    quiz = LESSONS[key].set_up(settings, 0, Moment(clock.now(), Random(seed))).shared
    with writing():
        if school_class.archived:
            raise Refusal("class_archived")
        name_only = sessions.last_name_only(school_class)
        made = sessions.new_session(
            school_class, key, Terms(quiz, rules.attempts, rules.keep, name), seed
        )
        made.mode, made.name_only = Mode.ASSIGNED, name_only
        made.ended_at, made.reveal = rules.due_at, rules.reveal
        return made


def change(assignment: Session, due_at: float, most_attempts: int) -> None:
    """A closed one opens again, and each student carries on from where they stopped."""
    _check(due_at, most_attempts)
    with writing():
        if assignment.school_class.archived:
            raise Refusal("class_archived")
        assignment.ended_at = due_at
        assignment.settings = snapshots.encode(
            replace(terms_of(assignment), attempts=most_attempts)
        )


def _check(due_at: float, most_attempts: int) -> None:
    if due_at <= clock.now():
        raise Refusal("due_in_past")
    if due_at > clock.now() + _LONGEST_SECONDS:
        raise Refusal("due_too_far")
    if not 1 <= most_attempts <= MOST_ATTEMPTS:
        raise Refusal("attempt_count", most=MOST_ATTEMPTS)


def close(assignment: Session) -> None:
    with writing():
        if not sessions.is_closed(assignment):
            assignment.ended_at = clock.now()


def discard(assignment: Session) -> None:
    with writing():
        if has_answers(assignment):
            raise Refusal("assignment_has_answers")
        erasing.drop_sessions([assignment.id])


def has_answers(assignment: Session) -> bool:
    return bool(marks.scores([], Match.session_id == assignment.id))


def of_class(school_class: SchoolClass) -> list[Session]:
    """The one that is due last comes first."""
    query = select(Session).filter_by(class_id=school_class.id, mode=Mode.ASSIGNED)
    return list(db.session.scalars(query.order_by(Session.ended_at.desc(), Session.id.desc())))


def task(assignment: Session, student: Student) -> Task:
    theirs = attempts.of_student(assignment, student.id)
    excused = assignment.id in grading.excused_from(student)
    return Task(assignment, terms_of(assignment), theirs, sessions.is_closed(assignment), excused)


def open_to(student: Student) -> list[Task]:
    """Those not done come first, the soonest due first. An excused student is not asked."""
    query = select(Session).filter_by(class_id=student.class_id, mode=Mode.ASSIGNED)
    query = query.where(Session.ended_at > clock.now()).order_by(Session.ended_at, Session.id)
    found = (task(one, student) for one in db.session.scalars(query).all())
    return sorted((one for one in found if not one.excused), key=lambda one: one.done)


def cut_off_lately(student: Student) -> list[Task]:
    """Return those that closed in the last week before the student had finished a try."""
    begun = select(Match.session_id).join(Seat).where(Seat.student_id == student.id)
    query = select(Session).filter_by(class_id=student.class_id, mode=Mode.ASSIGNED)
    query = query.where(
        Session.id.in_(begun.where(~Match.finished)),
        Session.ended_at > clock.now() - _CUT_OFF_SHOWN_SECONDS,
    )
    found = (task(one, student) for one in db.session.scalars(query.order_by(Session.id)).all())
    return [one for one in found if one.cut_off and not one.done]


def start(assignment: Session, sign_in: SignIn, number: int) -> Seat:
    """Attempt `number`. A second press, or an old page, leads to the latest instead."""
    with writing():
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
