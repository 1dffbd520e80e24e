"""A student's practice: their record as they may see it, their rounds, and what a round changed."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from sqlalchemy import select

from quizapp.core import audiences, excusals, marks, snapshots, units
from quizapp.core.database import db, write_transaction
from quizapp.core.marks import Score
from quizapp.core.models import ClassSession, Match, Seat, SignIn, Student, UnitStep
from quizapp.core.purposes import Purpose
from quizapp.core.session_kinds import MAP_TEST
from quizapp.features.practice import records, syllabus
from quizapp.lessons.interface import Verdict
from quizapp.lessons.practice import planning
from quizapp.lessons.practice.lesson import PracticeLesson
from quizapp.lessons.practice.record import SKILLS, Level, Record
from quizapp.live.self_paced import matches as solo
from quizapp.live.self_paced import self_study

KEY = PracticeLesson.key


@dataclass(frozen=True)
class Summary:
    """The record with a round, beside the record without it."""

    score: Score
    before: Record
    after: Record
    right: Counter[str]
    """The round's right answers, by postal code."""

    @property
    def stronger(self) -> dict[str, Level]:
        """Return the states that gained, with their levels now, the highest first."""
        gained = {
            postal: level
            for postal, level in self.after.levels().items()
            if _strength(self.after, postal) > _strength(self.before, postal)
        }
        return dict(sorted(gained.items(), key=lambda found: -found[1]))

    @property
    def newly_mastered(self) -> list[str]:
        mastered = (postal for postal, level in self.stronger.items() if level is Level.MASTERED)
        return [postal for postal in mastered if self.before.level(postal) < Level.MASTERED]


@dataclass(frozen=True)
class WeekProgress:
    name: str
    levels: dict[str, Level]
    """Of this week's states. One that is not yet met in every skill is new."""
    test_day: date | None = None
    """None once it has passed, or the student has taken the test."""
    days_to_test: int | None = None

    @property
    def total(self) -> int:
        return len(self.levels)

    @property
    def met(self) -> int:
        return sum(level > Level.NEW for level in self.levels.values())

    @property
    def mastered(self) -> int:
        return sum(level is Level.MASTERED for level in self.levels.values())


def _strength(record: Record, postal: str) -> int:
    return sum(record.strength(postal, skill) for skill in SKILLS)


def in_progress(student: Student) -> Seat | None:
    """Return the seat of today's unfinished round. One for another day or other states is stale."""
    seat, school_class = solo.unfinished(student, KEY), student.school_class
    if seat is None or seat.match.session.day != records.today(student):
        return None
    step = units.current_step(school_class)
    planned_for = snapshots.load_shared(seat.match).week
    return seat if {*planned_for} == {*(step.states if step else ())} else None


def next_up(student: Student, record: Record) -> str | None:
    """Return the postal code of the next state that practice will introduce."""
    new = planning.new_states(
        record, records.today(student), syllabus.of_class(student.school_class)
    )
    return next(iter(new), None)


def this_week(student: Student, record: Record) -> WeekProgress | None:
    """Return how far the student is with this week's states, if their class is in a unit."""
    if (step := units.current_step(student.school_class)) is None:
        return None
    unmet = record.unmet(step.states)
    levels = {p: Level.NEW if p in unmet else record.level(p) for p in step.states}
    test_day, today = _test_day(student, step), records.today(student)
    if test_day is None or test_day < today:
        return WeekProgress(units.step_name(step), levels)
    return WeekProgress(units.step_name(step), levels, test_day, (test_day - today).days)


def _test_day(student: Student, step: UnitStep) -> date | None:
    """Return the day of the student's test on the step: the one made, or else the one planned."""
    query = select(ClassSession).filter_by(step_id=step.id, kind=MAP_TEST, purpose=Purpose.TEST)
    made = db.session.scalars(query.order_by(ClassSession.id.desc()))
    test = next((each for each in made if audiences.includes(each, student.id)), None)
    if test is None:
        return step.last_day
    begun = select(Seat.id).join(Match).where(Match.session == test, Seat.student_id == student.id)
    taken = db.session.scalar(begun.limit(1)) or student.id in excusals.excused_in(test)
    return None if taken else test.day


def start(sign_in: SignIn) -> Seat:
    """Return the seat of today's unfinished round, or else of a new one."""
    student = self_study.free_to_start(sign_in)
    # Planning is slow, so it is done before the writer lock is taken.
    record = records.for_student(student)
    plan = planning.plan(record, records.today(student), syllabus.of_class(student.school_class))
    with write_transaction():
        return in_progress(student) or solo.start_own(sign_in, KEY, plan)


def summary(student: Student, session: ClassSession) -> Summary:
    in_round = marks.in_sessions([session.id])
    answers = marks.for_student(student.id, in_round, excused=True).standing()
    right = Counter(mark.question.postal for mark in answers if mark.verdict is Verdict.RIGHT)
    after = records.for_student(student)
    before = records.leaving_out(student, after, in_round)
    return Summary(Score.of(answers), before, after, right)
