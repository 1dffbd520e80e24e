"""Correcting one student's mark in a live quiz, so that its screens, cards and podium follow."""

from quizapp.classroom.models import Mode, Session, Student
from quizapp.classroom.running import play, seating, snapshots
from quizapp.classroom.storage.database import db, writing
from quizapp.lessons.interface import Move, Refusal, Role, Verdict
from quizapp.lessons.quiz import prompts, reviewing
from quizapp.lessons.quiz.lesson import QuizLesson
from quizapp.lessons.quiz.state import Player


def applies(session: Session) -> bool:
    """Return whether the session is a quiz that the class took together, on devices or aloud."""
    return session.mode != Mode.PAPER and isinstance(snapshots.lesson_in(session), QuizLesson)


def set_verdict(session: Session, student: Student, item: int, verdict: Verdict) -> None:
    """Correct the student's mark for a closed question, or make one if they have none."""
    with writing():
        (match,) = session.matches
        seat = seating.seat_of(session, student) or seating.add_seat(match, student, Player())
        db.session.flush()
        value = reviewing.correction(seat.number, verdict)
        try:
            play.command(match, Move(Role.TEACHER, prompts.review_prompt(item), "correct", value))
        except Refusal as refusal:
            raise Refusal("not_correctable") from refusal
