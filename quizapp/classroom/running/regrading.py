"""Correcting one student's mark in a live quiz, so that its screens, cards and podium follow."""

from sqlalchemy import func, select

from quizapp.classroom.models import Match, Mode, Seat, Session, Student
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
        seat = seating.seat_of(session, student) or _add_seat(match, student)
        value = reviewing.correction(seat.number, verdict)
        try:
            play.command(match, Move(Role.TEACHER, prompts.review_prompt(item), "correct", value))
        except Refusal as refusal:
            raise Refusal("not_correctable") from refusal


def _add_seat(match: Match, student: Student) -> Seat:
    """Seat a student who never joined, even after the end."""
    after_last = func.coalesce(func.max(Seat.number) + 1, 0)
    number = db.session.scalar(select(after_last).where(Seat.match_id == match.id))
    snapshot = snapshots.encode(Player())
    seat = Seat(match=match, number=number, student_id=student.id, snapshot=snapshot)
    db.session.add(seat)
    db.session.flush()
    return seat
