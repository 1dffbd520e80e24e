"""Setting what one student needs. Only their teacher and their own screens see it."""

from dataclasses import asdict, dataclass
from functools import partial

from sqlalchemy import update

from quizapp.classroom.models import SignIn, Student
from quizapp.classroom.running import seating, sessions
from quizapp.classroom.running.activity import activity
from quizapp.classroom.storage.database import after_commit, db, writing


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
    with writing():
        if needs.language != student.language:
            set_language(student, needs.language)
        for name, value in asdict(needs).items():
            setattr(student, name, value)
        _redraw(student)


def set_language(student: Student, language: str) -> None:
    """Store a student's language, for every device that they are signed in on."""
    with writing():
        student.language = language
        theirs = update(SignIn).where(SignIn.student_id == student.id)
        db.session.execute(theirs.values(picked_language=None))


def pick_language(sign_in: SignIn, language: str) -> None:
    """Set the language of one sign-in, and leave the student's stored one as it is."""
    with writing():
        sign_in.picked_language = language


def _redraw(student: Student) -> None:
    session = sessions.live(student.class_id)
    if session and (seat := seating.seat_of(session, student)):
        seat.match.version += 1
        after_commit(partial(activity().announce, seat.match_id, True))
