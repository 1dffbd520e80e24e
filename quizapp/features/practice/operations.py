"""A student's practice: their record as they may see it, their rounds, and what a round changed."""

from dataclasses import dataclass

from quizapp.core import marks
from quizapp.core.database import write_transaction
from quizapp.core.marks import Score
from quizapp.core.models import ClassSession, Match, Seat, SignIn, Student
from quizapp.features.practice import records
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


def _strength(record: Record, postal: str) -> int:
    return sum(record.strength(postal, skill) for skill in SKILLS)


def in_progress(student: Student) -> Seat | None:
    """Return the seat of today's unfinished round. An older one was planned for another day."""
    seat = solo.unfinished(student, KEY)
    zone = student.school_class.teacher.zone
    if seat and records.day_of(seat.match.session.started_at, zone) == records.today(student):
        return seat
    return None


def start(sign_in: SignIn) -> Seat:
    """Return the seat of today's unfinished round, or else of a new one."""
    student = self_study.free_to_start(sign_in)
    # Planning is slow, so it is done before the writer lock is taken.
    plan = planning.plan(records.for_student(student), records.today(student))
    with write_transaction():
        return in_progress(student) or solo.start_own(sign_in, KEY, plan)


def summary(student: Student, session: ClassSession) -> Summary:
    in_round = Match.session_id == session.id
    score = Score.of(marks.for_student(student.id, in_round, excused=True).standing())
    return Summary(score, records.for_student(student, in_round), records.for_student(student))
