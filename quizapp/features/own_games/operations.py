"""Board games that a student starts, against bots or with guests on the same device."""

from quizapp.core.database import write_transaction
from quizapp.core.models import Seat, SignIn, Student
from quizapp.live import dealing, devices, sessions, tables
from quizapp.live.self_paced import self_study
from quizapp.live.self_paced.self_study import unfinished


def started_by(student: Student, key: str) -> Seat | None:
    """Their seat in the unfinished game that a new one would end."""
    own = (seat for seat in unfinished(student) if seat.match.session.owner_id == student.id)
    return next((seat for seat in own if seat.match.session.lesson == key), None)


def start(host: SignIn, key: str, settings: object) -> Seat:
    """It takes the place of the student's own unfinished game of the same kind."""
    with write_transaction():
        student = self_study.free_to_start(host)
        if saved := started_by(student, key):
            tables.end(saved.match.session)
        session = sessions.new_session(student.school_class, key, settings)
        session.owner_id = student.id
        party = [student, *devices.guests(host, session.id)]
        return dealing.add_table(session, dealing.TablePlan(party)).seats[0]
