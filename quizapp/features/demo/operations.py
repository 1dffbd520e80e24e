"""Filling an empty database with a made-up class that is in the middle of a unit."""

import secrets
from dataclasses import replace
from random import Random

from quizapp.core import names, reviews, units
from quizapp.core.database import write_transaction
from quizapp.core.models import Student, Teacher
from quizapp.features.accounts import operations as teachers
from quizapp.features.demo.children import Child
from quizapp.features.demo.term import Term, school_days
from quizapp.features.questions import operations as own_questions
from quizapp.features.roster_import import operations as roster_import
from quizapp.geography import states
from quizapp.lesson_ui.quiz import saved_quizzes
from quizapp.lessons.interface import AnswerMode, Time
from quizapp.lessons.kinds.registry import POSITION
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.quiz.written import Written
from quizapp.lessons.shopping.state import ShoppingSettings
from quizapp.lessons.trucking.state import TruckingSettings

# Each child's ability and keenness. The first is the one whose page the demo opens.
_CHILDREN = {
    "Ava Brooks": (0.8, 1.0),
    "José Muñoz": (0.9, 0.7),
    "Linh Nguyễn": (0.95, 0.9),
    "Ava Bell": (0.7, 0.5),
    "Mateo Rivera": (0.35, 0.5),
    "Zoë Carter": (0.85, 0.6),
    "Amara Okafor": (0.9, 0.8),
    "Noah Kim": (0.7, 0.4),
    "Priya Patel": (0.75, 0.7),
    "Liam Van der Berg": (0.65, 0.4),
    "Harper Lewis": (0.4, 0.3),
    "Omar Haddad": (0.85, 0.5),
    "Sofia Rossi": (0.75, 0.6),
    "Elijah Washington": (0.95, 0.6),
    "Mia Kowalski": (0.7, 0.7),
    "Kai Kealoha": (0.8, 0.4),
    "Ruby O'Neil": (0.75, 0.5),
    "Wen Zhao": (0.8, 0.6),
}
_STATES, _CAPITALS = "state-quiz", "name-the-capital"
_WEEKS = "Northeast", "Southeast", "Southwest", "Midwest", "West", "All 50 states"
_MIXED = "nickname", "products", "landmarks", "features"
_TRUCKING = TruckingSettings(discs=2, everyone_answers=True, profit_questions=True)
_TOPIC = "Landmarks"
_OWN = (
    Written("In which state is the Liberty Bell?", "Pennsylvania"),
    Written("In which state are the Everglades?", "Florida"),
    Written("Which ocean touches Maine?", "Atlantic", wrong=("Pacific", "Arctic", "Indian")),
    Written("Which river flows through New Orleans?", "Mississippi", also=("Mississippi River",)),
)


def fill() -> tuple[Teacher, Student]:
    """Make the class, play its work by the real rules, and return who signs in to the demo."""
    rng = Random(50)
    teacher = teachers.create_first("Demo Teacher", secrets.token_urlsafe())
    school_class = roster_import.create_class(teacher, "Room 12", [*map(names.split, _CHILDREN)])
    students = {student.name: student for student in school_class.students}
    _accommodate(students)
    _add_own_questions(teacher)
    children = {students[name].id: Child(*how, rng) for name, how in _CHILDREN.items()}
    _teach(Term(school_class, children, rng), students)
    return teacher, school_class.students[0]


def _accommodate(students: dict[str, Student]) -> None:
    mateo, priya = students["Mateo Rivera"], students["Priya Patel"]
    with write_transaction():
        mateo.time, mateo.fewer_choices, mateo.read_aloud = Time.DOUBLE, True, True
        mateo.word_bank = True
        priya.any_spelling, priya.larger_text = True, True


def _add_own_questions(teacher: Teacher) -> None:
    own_questions.add_all(teacher, [own_questions.Entry(_TOPIC, written) for written in _OWN])
    review = saved_quizzes.Choices(QuizSettings(tuple(states()), count=12), (_TOPIC,))
    saved_quizzes.save(teacher, _STATES, "Friday review", review)


def _teach(term: Term, students: dict[str, Student]) -> None:
    """Play the unit's first three weeks, and this week's practice so far."""
    northeast, southeast, southwest, midwest, *_later = term.plan(_WEEKS, done=3)
    term.pre_test(northeast.first_day)
    for step in (northeast, southeast, southwest):
        monday, tuesday, wednesday, thursday, friday = school_days(step)
        term.quiz(monday, _STATES, _places(step.states))
        term.practice(tuesday)
        if step is northeast:
            term.game(wednesday, "shopping", ShoppingSettings(left_questions=True))
            term.assign(wednesday, _CAPITALS, _capitals(step.states, AnswerMode.TYPED), share=1)
        elif step is southeast:
            term.game(wednesday, "trucking", replace(_TRUCKING, states=step.states))
            term.worksheet(wednesday, _CAPITALS, _capitals(step.states, AnswerMode.TYPED))
        else:
            term.retake(tuesday, southeast)
            taught = northeast.states + southeast.states
            term.quiz(wednesday, _STATES, QuizSettings(taught, _MIXED, count=12, own=_OWN))
        term.practice(thursday)
        mixed = reviews.states_for(term.school_class, step)
        term.quiz(thursday, _CAPITALS, _capitals(mixed, AnswerMode.TYPED))
        (term.test_on_devices if step is southwest else term.test_on_paper)(friday, step)
        term.away.add(students["Ruby O'Neil"].id)  # After the first week.
    term.assign(friday, _CAPITALS, _capitals(midwest.states, AnswerMode.CHOICE), 0.4, days=14)
    for day in school_days(midwest)[::2]:
        if day < units.today(term.school_class):
            term.practice(day)


def _places(postals: tuple[str, ...]) -> QuizSettings:
    return QuizSettings(postals, (POSITION,), len(postals), AnswerMode.MAP)


def _capitals(postals: tuple[str, ...], way: AnswerMode) -> QuizSettings:
    return QuizSettings(postals, count=len(postals), way=way)
