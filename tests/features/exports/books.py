"""Gradebooks that are made without a database, with any text in them."""

from datetime import date

from quizapp.core.marks import Score
from quizapp.core.models import ClassSession, SchoolClass, Student, Teacher
from quizapp.core.session_kinds import BOARD_GAME
from quizapp.features.gradebook.cells import Cell, Status
from quizapp.features.gradebook.grades import Grade
from quizapp.features.gradebook.operations import Column, DateRange, Gradebook, Row


def scored(right, wrong):
    return Cell(Status.SCORED, Grade.of(Score(right, wrong)))


def book_of(*students, class_name="Room 12", game_name=""):
    """Return a gradebook of one game. Each student is a name, a number and a cell."""
    game = ClassSession(
        id=1, lesson="trucking", kind=BOARD_GAME, counts=True, started_at=1e9, ended_at=1e9
    )
    game.name, game.purpose, game.held_on = game_name, "test", date(2026, 10, 9)
    game.school_class = SchoolClass(name=class_name, teacher=Teacher())
    rows = tuple(
        Row(Student(first_name=name, surname="", number=number), name, (cell,), cell.score)
        for name, number, cell in students
    )
    total = Grade.pooled(row.total for row in rows)
    column = Column(game, max(row.total.asked for row in rows), total)
    return Gradebook(game.school_class, DateRange(), (column,), rows, total)
