"""Self-paced matches: one student's attempt at an assignment, or a round of their own."""

from quizapp.core import open_work, snapshots
from quizapp.core.database import write_transaction
from quizapp.core.models import ClassSession, Seat, SignIn, Student
from quizapp.core.session_kinds import PRACTICE
from quizapp.lessons.solo.lesson import END
from quizapp.live import play, sessions
from quizapp.live.self_paced import self_study


def seat_in_new_match(session: ClassSession, student: Student, settings: object) -> Seat:
    """Seat the student alone in a new match, inside the caller's transaction."""
    match = sessions.start_match(session, sessions.new_seed(), settings, [student])
    match.deadline = snapshots.lesson_of(match).deadline(snapshots.load_shared(match))
    return match.seats[0]


def unfinished(student: Student, key: str) -> Seat | None:
    """Return the student's seat in the unfinished round or game of `key` that they started."""
    own = (seat for seat in open_work.seats(student.id) if seat.match.session.lesson == key)
    return next((seat for seat in own if seat.match.session.owner_id == student.id), None)


def start_own(sign_in: SignIn, key: str, settings: object) -> Seat:
    """Start a practice round, which takes the place of an unfinished one."""
    with write_transaction():
        student = self_study.free_to_start(sign_in)
        if saved := unfinished(student, key):
            play.command(saved.match, END)
        session = sessions.new_session(
            student.school_class, PRACTICE, key, None, owner_id=student.id
        )
        return seat_in_new_match(session, student, settings)
