"""Storing marks directly, with no lesson played."""

from datetime import UTC, datetime

from quizapp.core import snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.models import Correction, Mark, Match
from quizapp.core.session_kinds import LIVE_QUIZ
from quizapp.lessons.interface import AnswerMode, Question, Skill, Verdict
from quizapp.live import sessions

NOON = datetime(2030, 9, 2, 12, tzinfo=UTC).timestamp()
HOUR, DAY = 3600, 24 * 3600
TEXAS = ("TX", Skill.CAPITAL)


def mark(student, at=NOON, verdict=Verdict.RIGHT, topic=TEXAS, choices=(), given="", beside=None):
    """In a session of its own, or else in that of the mark `beside`."""
    way = AnswerMode.CHOICE if choices else AnswerMode.TYPED
    question = Question("name_capital", (), "Austin", *topic, way, choices)
    with write_transaction():
        made = Mark(
            student_id=student.id,
            source="quiz",
            match_id=beside.match_id if beside else _new_match(student, at),
            item=beside.item + 1 if beside else 1,
            postal=question.postal,
            skill=question.skill,
            way=way,
            question=snapshots.encode(question),
            given=given,
            verdict=verdict,
            at=at,
        )
        db.session.add(made)
    return made


def correct(made, verdict):
    with write_transaction():
        db.session.add(Correction(mark_id=made.id, verdict=verdict, at=NOON))


def session_of(made):
    return db.session.get_one(Match, made.match_id).session_id


def _new_match(student, at):
    session = sessions.new_session(
        student.school_class, LIVE_QUIZ, "name-the-capital", None, ended_at=at
    )
    session.matches.append(Match(seed="", format=1, snapshot="{}"))
    db.session.flush()
    return session.matches[0].id


def lesson(student, topics, at=NOON, verdict=Verdict.RIGHT):
    """One session with the same verdict on every topic. Returns its id."""
    made = None
    with write_transaction():
        for topic in topics:
            made = mark(student, at, verdict, topic, beside=made)
    return session_of(made)
