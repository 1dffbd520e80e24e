"""Setting what one student needs. Only their teacher and their own screens see it."""

from dataclasses import asdict, dataclass
from functools import partial

from sqlalchemy import update

from quizapp.core.database import after_commit, db, write_transaction
from quizapp.core.models import SignIn, Student
from quizapp.live import seating, sessions
from quizapp.live.presence import activity


@dataclass(frozen=True)
class Needs:
    time: str
    fewer_choices: bool
    any_spelling: bool
    larger_text: bool
    read_aloud: bool
    language: str


def provide(student: Student, needs: Needs) -> None:
    """It holds at once, in a running lesson too."""
    with write_transaction():
        if needs.language != student.language:
            set_language(student, needs.language)
        for name, value in asdict(needs).items():
            setattr(student, name, value)
        _redraw(student)


def set_language(student: Student, language: str) -> None:
    """Store a student's language, for every device that they are signed in on."""
    with write_transaction():
        student.language = language
        theirs = update(SignIn).where(SignIn.student_id == student.id)
        db.session.execute(theirs.values(picked_language=None))


def _redraw(student: Student) -> None:
    session = sessions.live(student.class_id)
    if session and (seat := seating.seat_of(session, student)):
        seat.match.version += 1
        after_commit(partial(activity().announce, seat.match_id, True))
