"""What each student won in a match. Standings never enter a grade."""

from quizapp.core import snapshots
from quizapp.core.models import Match


def points(match: Match) -> dict[int, int]:
    """Return each seated student's points, by id. A match that cannot be read has none."""
    if not snapshots.is_readable(match):
        return {}
    won = snapshots.lesson_of(match).points(snapshots.load(match))
    return {seat.student_id: won[seat.number] for seat in match.seats if seat.student_id}
