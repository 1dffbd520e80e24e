"""Correcting one student's mark in a live quiz, so that its screens, cards and podium follow."""

from quizapp.core import snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Mode, Student
from quizapp.lessons.interface import Move, Refusal, Role, Verdict
from quizapp.lessons.quiz import prompts, reviewing
from quizapp.lessons.quiz.lesson import QuizLesson
from quizapp.lessons.quiz.state import Player
from quizapp.live import play, seating


def applies(session: ClassSession) -> bool:
    """Return whether the session is a quiz that the class took together, on devices or aloud."""
    return session.mode != Mode.PAPER and isinstance(snapshots.lesson_in(session), QuizLesson)


def set_verdict(session: ClassSession, student: Student, item: int, verdict: Verdict) -> None:
    """Correct the student's mark for a closed question, or make one if they have none."""
    with write_transaction():
        (match,) = session.matches
        seat = seating.seat_of(session, student) or seating.add_seat(match, student, Player())
        db.session.flush()
        value = reviewing.correction(seat.number, verdict)
        try:
            play.command(match, Move(Role.TEACHER, prompts.review_prompt(item), "correct", value))
        except Refusal as refusal:
            raise Refusal("not_correctable") from refusal
