"""Assigning a quiz, changing its due date, and starting an attempt at it.

An assignment is never the class's live lesson, and closes on time whether or not the server runs.
"""

from dataclasses import dataclass, replace
from random import Random

from sqlalchemy import select

from quizapp.core import audiences, clock, due_dates, excusals, marks, open_work, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.due_dates import Availability
from quizapp.core.models import ClassSession, Match, SchoolClass, Seat, SignIn, Student
from quizapp.core.session_kinds import ASSIGNMENT
from quizapp.features.privacy import operations as erasing
from quizapp.lessons.interface import MoveContext, Refusal
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.registry import LESSONS
from quizapp.lessons.solo.assignment import Paper
from quizapp.lessons.solo.state import Reveal
from quizapp.live import sessions
from quizapp.live.details import NO_DETAILS, Details
from quizapp.live.self_paced import attempts, self_study
from quizapp.live.self_paced import matches as solo
from quizapp.live.self_paced.attempts import Attempt
from quizapp.live.self_paced.terms import MAX_ATTEMPTS, Keep, Terms, terms_of


@dataclass(frozen=True)
class Rules:
    due_at: float
    attempts: int = 1
    keep: Keep = Keep.BEST
    reveal: Reveal = Reveal.EACH
    name: str = ""
    opens_at: float | None = None
    """None means at once."""


@dataclass(frozen=True)
class Task:
    """An assignment, as it stands for one student."""

    session: ClassSession
    terms: Terms
    attempts: list[Attempt]
    availability: Availability
    excused: bool
    due_at: float
    """The student's own."""
    length: int
    """How many questions they are asked."""

    @property
    def closed(self) -> bool:
        return self.availability is Availability.CLOSED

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
        """Return whether the student may see an attempt's answers and score."""
        if self.session.reveal == Reveal.LATER:
            return not due_dates.holds_results(self.session)
        return self.closed or attempt.match.finished


def assign(
    school_class: SchoolClass,
    key: str,
    settings: QuizSettings,
    rules: Rules,
    details: Details = NO_DETAILS,
) -> ClassSession:
    _check(rules.due_at, rules.attempts, rules.opens_at)
    seed = details.seed or sessions.new_seed()
    settings = settings.not_live()
    quiz = LESSONS[key].set_up(settings, 0, MoveContext(clock.now(), Random(seed))).shared
    with write_transaction(school_class.id):
        if school_class.archived:
            raise Refusal("class_archived")
        return sessions.new_session(
            school_class,
            ASSIGNMENT,
            key,
            Terms(quiz, rules.attempts, rules.keep),
            seed,
            replace(details, name=details.name or rules.name),
            name_only=sessions.last_name_only(school_class),
            due_at=rules.due_at,
            opens_at=_if_ahead(rules.opens_at),
            reveal=rules.reveal,
        )


def change(
    assignment: ClassSession, due_at: float, max_attempts: int, opens_at: float | None = None
) -> None:
    """Set the due date and attempts. If it was closed, students carry on where they stopped.

    One that has not opened yet gets `opens_at`, where None means now.
    """
    _check(due_at, max_attempts, opens_at)
    with write_transaction(assignment.class_id):
        if assignment.school_class.archived:
            raise Refusal("class_archived")
        if assignment.opens_later:
            assignment.opens_at = _if_ahead(opens_at) or clock.now()
        assignment.due_at = due_at
        assignment.settings = snapshots.encode(replace(terms_of(assignment), attempts=max_attempts))


def _if_ahead(moment: float | None) -> float | None:
    return moment if moment and moment > clock.now() else None


def _check(due_at: float, max_attempts: int, opens_at: float | None) -> None:
    due_dates.check(due_at)
    if opens_at is not None and opens_at >= due_at:
        raise Refusal("opens_after_due")
    if not 1 <= max_attempts <= MAX_ATTEMPTS:
        raise Refusal("attempt_count", most=MAX_ATTEMPTS)


def discard(assignment: ClassSession) -> None:
    with write_transaction(assignment.class_id):
        if has_answers(assignment):
            raise Refusal("assignment_has_answers")
        erasing.drop_sessions([assignment.id])


def has_answers(assignment: ClassSession) -> bool:
    in_it = Match.session_id == assignment.id
    return bool(marks.for_teacher(in_it, excused=True, every_attempt=True).scores())


def of_class(class_id: int) -> list[ClassSession]:
    """Return a class's assignments, the soonest due first."""
    query = select(ClassSession).filter_by(class_id=class_id, kind=ASSIGNMENT)
    return list(db.session.scalars(query.order_by(ClassSession.due_at, ClassSession.id)))


def task(assignment: ClassSession, student: Student) -> Task:
    """Return the assignment as the student may see it."""
    own = Seat.student_id == student.id
    theirs = attempts.by_student(assignment, own, shown_to=student.id)[student.id]
    excused = assignment.id in excusals.excused_from(student)
    return Task(
        assignment,
        terms_of(assignment),
        theirs,
        due_dates.availability(assignment, student.id),
        excused,
        due_dates.due_for(assignment, student.id),
        length_for(assignment, student.id),
    )


def length_for(assignment: ClassSession, student_id: int) -> int:
    """Return how many questions a student is asked: in a retake, perhaps only their misses."""
    return len(audiences.items_for(assignment, student_id) or terms_of(assignment).quiz.questions)


def open_to(student: Student) -> list[Task]:
    """Return the open assignments that the student is not excused from, those not done first."""
    current = (each for each in open_work.assigned(student.class_id) if each.kind is ASSIGNMENT)
    still_open = (a for a in current if due_dates.availability(a, student.id) is Availability.OPEN)
    tasks = (task(each, student) for each in sorted(still_open, key=lambda each: each.due_at or 0))
    return sorted((t for t in tasks if not t.excused), key=lambda one: (one.done, one.due_at))


def cut_off_lately(student: Student) -> list[Task]:
    """Return those that closed in the last week before the student had finished a try."""
    begun = {seat.match.session for seat in open_work.seats(student.id) if not seat.match.finished}
    now, since = clock.now(), clock.now() - open_work.LATELY_SECONDS
    closed = (one for one in begun if since < due_dates.due_for(one, student.id) <= now)
    tasks = (task(one, student) for one in closed if one.kind is ASSIGNMENT)
    return sorted((t for t in tasks if t.cut_off and not t.done), key=lambda t: t.session.id)


def start(assignment: ClassSession, sign_in: SignIn, number: int) -> Seat:
    """Return the seat of attempt `number`. A second press, or an old page, gets the latest."""
    with write_transaction(assignment.class_id):
        student = self_study.free_to_start(sign_in, graded=True)
        mine = task(assignment, student)
        due_dates.refuse_unless_open(assignment, student.id)
        if mine.excused:
            raise Refusal("assignment_excused")
        if mine.attempts and (mine.under_way or number <= len(mine.attempts)):
            return (mine.under_way or mine.attempts[-1]).seat
        if not mine.tries_left:
            raise Refusal("no_attempts_left")
        quiz, reveal = mine.terms.quiz, Reveal(assignment.reveal)
        items = audiences.items_for(assignment, student.id)
        paper = Paper(quiz.questions, reveal, quiz.settings.spelling_counts, quiz.states, items)
        seat = solo.seat_in_new_match(assignment, student, paper)
        seat.match.counts = False
        return seat
