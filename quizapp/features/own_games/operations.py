"""Board games that a student starts, against bots or with guests on the same device."""

from quizapp.core.database import write_transaction
from quizapp.core.models import Seat, SignIn
from quizapp.core.session_kinds import OWN_GAME
from quizapp.live import dealing, devices, sessions, tables
from quizapp.live.self_paced import matches, self_study


def start(host: SignIn, key: str, settings: object) -> Seat:
    """Start a game, which takes the place of the student's unfinished one of the same lesson."""
    with write_transaction():
        student = self_study.free_to_start(host)
        if saved := matches.unfinished(student, key):
            tables.end(saved.match.session)
        session = sessions.new_session(
            student.school_class, OWN_GAME, key, settings, owner_id=student.id
        )
        party = [student, *devices.guests(host, session.id)]
        return dealing.add_table(session, dealing.TablePlan(party)).seats[0]
