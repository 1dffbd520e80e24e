"""Setting what one student needs. Only their teacher and their own screens see it."""

from functools import partial

from sqlalchemy import update

from quizapp.core.database import after_commit, db, write_transaction
from quizapp.core.models import SignIn, Student
from quizapp.live import seating, sessions
from quizapp.live.presence import activity


def save(student: Student, time: str, language: str, switches: dict[str, bool]) -> None:
    """Store a student's accommodations. They apply at once, in a running lesson too."""
    with write_transaction(student.class_id):
        if language != student.language:
            set_language(student, language)
        student.time = time
        for name, is_on in switches.items():
            setattr(student, name, is_on)
        _redraw(student)


def set_language(student: Student, language: str) -> None:
    """Store a student's language, for every device that they are signed in on."""
    with write_transaction(student.class_id):
        student.language = language
        theirs = update(SignIn).where(SignIn.student_id == student.id)
        db.session.execute(theirs.values(picked_language=None))


def _redraw(student: Student) -> None:
    session = sessions.live(student.class_id)
    if session and (seat := seating.seat_of(session, student)):
        seat.match.version += 1
        after_commit(partial(activity().announce, seat.match_id, True))
