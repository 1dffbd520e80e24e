"""Who practiced in a week, and for how long. It is worked out from their answers."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, time
from typing import NamedTuple

from sqlalchemy import func, select

from quizapp.core import marks, rosters, school_time, units
from quizapp.core.database import db
from quizapp.core.marks import Marks
from quizapp.core.models import ClassSession, Mark, Match, SchoolClass
from quizapp.core.session_kinds import PRACTICE
from quizapp.features.practice import evidence, records
from quizapp.features.practice_log import weeks
from quizapp.features.practice_log.weeks import LogWeek
from quizapp.lessons.interface import Verdict

MAX_PAUSE_SECONDS = 90
"""A longer wait for an answer was a break, and none of it is counted."""


class Turnout(NamedTuple):
    practiced: int
    students: int


@dataclass
class Effort:
    """One student's practice in a week."""

    seconds: dict[date, float] = field(default_factory=lambda: defaultdict(float))
    """For each day on which they answered."""
    questions: int = 0
    right: int = 0

    def minutes_on(self, day: date) -> int:
        return round(self.seconds.get(day, 0) / 60)

    @property
    def minutes(self) -> int:
        return round(sum(self.seconds.values()) / 60)


def this_week(school_class: SchoolClass) -> LogWeek:
    return weeks.containing(school_class, units.today(school_class))


def turnout(school_class: SchoolClass) -> Turnout:
    """Return how many of the class have practiced this week. It reads the marks in one query."""
    ids = [student.id for student in school_class.students if not student.removed]
    answers = _answers(school_class, ids, this_week(school_class))
    practiced = db.session.scalar(answers.query(func.count(Mark.student_id.distinct())))
    return Turnout(practiced or 0, len(ids))


def efforts(school_class: SchoolClass, week: LogWeek) -> dict[int, Effort]:
    """Return each student's effort by id, in the order of the class list.

    An answer counts the time since the one before it, or since its round began.
    """
    found = {student.id: Effort() for student in rosters.roster(school_class)}
    began = select(ClassSession.started_at).where(ClassSession.id == Match.session_id)
    columns = Mark.student_id, Mark.at, began.scalar_subquery(), marks.verdict_now()
    query = _answers(school_class, list(found), week).query(*columns).order_by(Mark.at)
    zone, latest = school_class.teacher.zone, dict.fromkeys(found, 0.0)
    for student_id, at, started_at, verdict in db.session.execute(query):
        effort, seconds = found[student_id], at - max(latest[student_id], started_at)
        counted = seconds if 0 < seconds <= MAX_PAUSE_SECONDS else 0
        effort.seconds[evidence.day_of(at, zone)] += counted
        effort.questions += 1
        effort.right += verdict == Verdict.RIGHT
        latest[student_id] = at
    return found


def states_met(school_class: SchoolClass, postals: tuple[str, ...]) -> dict[int, int]:
    """Return how many of these states each student has met, by id. It may expire loaded rows."""
    found = records.of_students(rosters.roster(school_class))
    return {each: len(postals) - len(record.unmet(postals)) for each, record in found.items()}


def first_day(school_class: SchoolClass) -> date | None:
    """Return the day of the class's first round of practice."""
    query = select(func.min(ClassSession.started_at))
    at = db.session.scalar(query.filter_by(class_id=school_class.id, kind=PRACTICE))
    return None if at is None else evidence.day_of(at, school_class.teacher.zone)


def _answers(school_class: SchoolClass, student_ids: list[int], week: LogWeek) -> Marks:
    zone = school_class.teacher.zone
    start, end = (school_time.moment_of(d, time.min, zone) for d in (week.first, week.day_after))
    in_practice = Match.session.has(ClassSession.kind == PRACTICE)
    theirs = Mark.student_id.in_(student_ids), Mark.at >= start, Mark.at < end
    return marks.for_teacher(*theirs, in_practice, excused=True, every_attempt=True)
