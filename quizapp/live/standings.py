"""Who won a match. Standings never enter a grade."""

from dataclasses import dataclass

from quizapp.core import snapshots
from quizapp.core.models import Match
from quizapp.lessons.interface import ranked


@dataclass(frozen=True)
class StudentStanding:
    student_id: int
    points: int
    place: int


def standings(match: Match) -> list[StudentStanding]:
    """Return the points and rank of each student who has not been removed."""
    shown = {student.id for student in match.session.school_class.students if not student.removed}
    seated = {s.number: s.student_id for s in match.seats if s.student_id and s.student_id in shown}
    if not snapshots.is_readable(match):
        return []
    points = snapshots.lesson_of(match).points(snapshots.load(match))
    places = ranked({seat: points[seat] for seat in seated})
    return [StudentStanding(seated[found.seat], found.points, found.place) for found in places]
