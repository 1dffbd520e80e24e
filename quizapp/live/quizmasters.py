"""Q1: making a student the Quizmaster."""

from quizapp.core import rosters
from quizapp.core.database import write_transaction
from quizapp.core.models import ClassSession
from quizapp.lessons.interface import Move, Refusal, Role
from quizapp.lessons.quiz.prompts import QUIZMASTER_PROMPT
from quizapp.live import play, seating


def appoint(session: ClassSession, student_id: int) -> None:
    """In place of any other. The student need not have joined yet."""
    with write_transaction():
        roster = rosters.roster(session.school_class)
        student = next((found for found in roster if found.id == student_id), None)
        if student is None:
            raise Refusal("quizmaster_not_in_class")
        _command(session, "appoint", str(seating.take_seat(session, student).number))


def dismiss(session: ClassSession) -> None:
    _command(session, "dismiss")


def _command(session: ClassSession, action: str, value: str = "") -> None:
    """It takes no sequence number, so a move on its way from a teacher's screen still lands."""
    play.command(session.matches[0], Move(Role.TEACHER, QUIZMASTER_PROMPT, action, value))
