"""Save a small school with an unfinished match of every lesson: `python -m tests.saved.make`.

Run it before each release. Never make a released revision's file again.
"""

import tempfile
from pathlib import Path
from random import Random

from quizapp.app import close, create_app
from quizapp.core import clock, names
from quizapp.core.database import db
from quizapp.features.accounts import operations as teachers
from quizapp.features.accounts import staff
from quizapp.features.assignments import operations as assignments
from quizapp.features.practice import operations as practice
from quizapp.features.roster_import import operations as roster_import
from quizapp.features.sign_in_cards import operations as sign_in_cards
from quizapp.features.state_sets import operations as state_sets
from quizapp.lessons.interface import AnswerMode
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.registry import LESSONS
from quizapp.lessons.shopping.state import ShoppingSettings
from quizapp.lessons.trucking.state import TruckingSettings
from quizapp.live import sessions
from tests.classroom.games import Game, sharing, signed_in
from tests.saved import files
from tests.saved.playing import play_on, seated
from tests.support.client import PASSWORD, TEACHER

WEEK = 7 * 24 * 3600
NAMES = ("Ava Brooks", "José Álvarez")


def quiz(school_class, key):
    way = AnswerMode.TYPED if key == "name-the-capital" else AnswerMode.CHOICE
    session = sessions.open_session(school_class, key, QuizSettings(count=4, way=way), False, key)
    play_on(seated(session), Random(key), moves=6)


def game(school_class, key):
    settings = {
        "trucking": TruckingSettings(players=3, discs=2, everyone_answers=True),
        "shopping": ShoppingSettings(players=3, level=1, left_questions=True),
    }[key]
    session = sessions.open_session(school_class, key, settings, False, key)
    sharing(*school_class.students)
    play_on(Game(session).deal(school_class.students).match, Random(key), moves=25)


def assignment(school_class, key):
    rules = assignments.Rules(due_at=clock.now() + WEEK, attempts=2)
    made = assignments.assign(school_class, "state-quiz", QuizSettings(count=4), rules)
    play_on(assignments.start(made, signed_in(school_class.students[0]), 1).match, Random(key), 2)


def practice_round(school_class, key):
    play_on(practice.start(signed_in(school_class.students[0])).match, Random(key), moves=7)


STARTS = {
    "state-quiz": quiz,
    "name-the-capital": quiz,
    "trucking": game,
    "shopping": game,
    "assignment": assignment,
    "practice": practice_round,
}


def fill():
    teacher = teachers.create_first(TEACHER, PASSWORD)
    state_sets.save(teacher, "Week 1", ["OH", "TX"], None)
    staff.invite(teacher, "Mr. Lee")
    for key in LESSONS:
        school_class = roster_import.create_class(
            teacher, key, [names.split(name) for name in NAMES]
        )
        sign_in_cards.issue(school_class.students)
        STARTS[key](school_class, key)
    db.session.remove()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Path(folder))
        with app.app_context():
            fill()
        close(app)
        print(files.write(Path(folder) / "quizapp.db"))
