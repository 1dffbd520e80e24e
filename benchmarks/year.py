"""A class with a long history, written straight into the database."""

from random import Random

from sqlalchemy import insert

from quizapp.core import clock, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Correction, Mark, Match, SchoolClass, Seat
from quizapp.core.names import Name
from quizapp.core.session_kinds import OWN_GAME, PRACTICE
from quizapp.features.roster_import import operations as roster_import
from quizapp.geography import states
from quizapp.lessons.interface import AnswerMode, Question, Skill
from quizapp.lessons.quiz.questions import state_questions
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.live import sessions

_YEAR = 300 * 24 * 3600


def fill(teacher, students, quizzes):
    """Store a class with a year of ten-question quizzes. One mark in a hundred is corrected."""
    rng = Random(1)
    roster = [Name(f"Child{n}", f"Family{n}") for n in range(students)]
    school_class = roster_import.create_class(teacher, "Room 12", roster)
    with write_transaction():
        for number in range(quizzes):
            _quiz(school_class, str(number), _YEAR * (1 - number / quizzes), rng)
    return school_class


def add_quiz(class_id):
    with write_transaction():
        _quiz(db.session.get_one(SchoolClass, class_id), sessions.new_seed(), 0, Random(4))


def _quiz(school_class, seed, seconds_ago, rng):
    session = sessions.open_session(school_class, "state-quiz", QuizSettings(), False, seed)
    session.started_at = session.ended_at = clock.now() - seconds_ago
    db.session.flush()
    _mark(session, rng)


def _mark(session, rng):
    match, ids = session.matches[0], [student.id for student in session.school_class.students]
    seats = [
        {"match_id": match.id, "number": n, "student_id": student_id, "snapshot": "{}"}
        for n, student_id in enumerate(ids)
    ]
    marks = [
        _answer(question, rng, session.started_at, "quiz", student_id, match.id, item)
        for item, question in enumerate(snapshots.load_shared(match).questions, 1)
        for student_id in ids
    ]
    db.session.execute(insert(Seat), seats)
    mark_ids = db.session.scalars(insert(Mark).returning(Mark.id), marks).all()
    corrections = [{"mark_id": i, "verdict": "right", "at": 0} for i in mark_ids[::100]]
    db.session.execute(insert(Correction), corrections)


def _answer(question, rng, at, source, student_id, match_id, item):
    right = rng.random() < 0.75
    wrong = [choice for choice in question.choices if choice != question.answer]
    return {
        **{name: getattr(question, name) for name in ("postal", "skill", "way")},
        "student_id": student_id,
        "source": source,
        "match_id": match_id,
        "item": item,
        "question": snapshots.encode(question),
        "given": question.answer if right else wrong[student_id % len(wrong)],
        "verdict": "right" if right else "wrong",
        "at": at,
    }


def add_practice(school_class, rounds):
    """Store rounds of 20 questions for each student."""
    rng = Random(2)
    deck = state_questions(QuizSettings(count=len(states())), rng)
    _add(school_class, "practice", PRACTICE, rounds, lambda: rng.sample(deck, 20), rng)


def add_games(school_class, games):
    """Store games with eight money questions for each student."""
    left = Question(
        "left", ("600", "50"), "550", "", Skill.MONEY, AnswerMode.CHOICE, ("550", "650")
    )
    _add(school_class, "shopping", OWN_GAME, games, lambda: [left] * 8, Random(3))


def _add(school_class, lesson, kind, times, deal, rng):
    """Store marks in matches that have no snapshot to open."""
    ids = [student.id for student in school_class.students]
    fixed = {"class_id": school_class.id, "lesson": lesson, "settings": "null", "seed": ""}
    with write_transaction():
        for number in range(times):
            at = clock.now() - _YEAR * (1 - number / times)
            own = [
                fixed
                | {"counts": False, "name_only": False, "started_at": at, "ended_at": at}
                | {"kind": kind, "owner_id": student_id}
                for student_id in ids
            ]
            made = db.session.scalars(insert(ClassSession).returning(ClassSession.id), own)
            matches = [{"session_id": i, "seed": "", "format": 1, "snapshot": "{}"} for i in made]
            match_ids = db.session.scalars(insert(Match).returning(Match.id), matches).all()
            marks = [
                _answer(question, rng, at, kind.source, student_id, match_id, item)
                for student_id, match_id in zip(ids, match_ids, strict=True)
                for item, question in enumerate(deal(), 1)
            ]
            db.session.execute(insert(Mark), marks)
