"""The seats of a quiz that is asked aloud. Everyone whom it is for has one, with no sign-in."""

from quizapp.core import audiences, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.models import Match, Seat, Student
from quizapp.core.session_kinds import ALOUD
from quizapp.live import teams


def seat_everyone(match: Match) -> None:
    """Give a seat to each student who lacks one, such as one added to the class since."""
    if not _unseated(match):
        return
    with write_transaction(match.session.class_id):
        state = snapshots.lesson_of(match).late_seat(snapshots.load_shared(match))
        seats = [
            Seat(match=match, number=number, student_id=each.id, snapshot=snapshots.encode(state))
            for number, each in enumerate(_unseated(match), match.next_seat_number)
        ]
        db.session.add_all(seats)
        teams.welcome(match, seats)


def on_the_list(match: Match) -> list[int]:
    """Return the numbers of the seats whose students have not been removed from the class."""
    listed = {student.id for student in _class_list(match)}
    return [seat.number for seat in match.seats if seat.student_id in listed]


def _unseated(match: Match) -> list[Student]:
    if match.session.kind is not ALOUD or match.session.is_over:
        return []
    seated = {seat.student_id for seat in match.seats}
    return [student for student in _class_list(match) if student.id not in seated]


def _class_list(match: Match) -> list[Student]:
    listed = (student for student in match.session.school_class.students if not student.removed)
    return [student for student in listed if audiences.includes(match.session, student.id)]
