"""Changing a class and its students: names, switches, locks, secrets and removals."""

from quizapp.core import names, secret_pictures, sign_ins
from quizapp.core.database import write_transaction
from quizapp.core.models import SchoolClass, SignIn, Student
from quizapp.core.names import Name
from quizapp.core.rosters import roster
from quizapp.core.similar_names import Likeness, likeness
from quizapp.lessons.interface import Refusal
from quizapp.live import bots, shelving


def rename_class(school_class: SchoolClass, name: str) -> None:
    with write_transaction(school_class.id):
        school_class.name = names.checked(name)


def switch_solo_games(school_class: SchoolClass, on: bool) -> None:
    with write_transaction(school_class.id):
        school_class.solo_games = on


def switch_standings(school_class: SchoolClass, on: bool) -> None:
    """Set whether the class's screens rank anybody. Those that are open follow at once."""
    with write_transaction(school_class.id):
        school_class.standings = on
        shelving.refresh_class_screens(school_class.id)


def namesakes(student: Student) -> list[Student]:
    """Return classmates of the same name, whom no student number shows to be another child."""
    name = Name(student.first_name, student.surname)
    return [
        other
        for other in roster(student.school_class)
        if other is not student
        and not (other.number and student.number)
        and likeness(name, Name(other.first_name, other.surname)) is Likeness.SAME
    ]


def rename_student(student: Student, name: Name, number: str | None = None) -> None:
    """Change a student's name and, if one is given, their number."""
    with write_transaction(student.class_id):
        student.first_name, student.surname = names.checked_name(name)
        if number is not None:
            student.number = _unique_number(names.checked_number(number), student)


def _unique_number(number: str, student: Student) -> str:
    for other in student.school_class.students:
        if number and other is not student and other.number.casefold() == number.casefold():
            raise Refusal("student_number_taken", name=other.name)
    return number


def reset_secret(student: Student) -> None:
    """Give a student new pictures, and sign out whoever knew the old ones."""
    with write_transaction(student.class_id):
        student.secret = secret_pictures.new_secret(unlike=student.secret)
        sign_ins.unlock(student)
        sign_ins.revoke(SignIn.student_id == student.id)


def unlock_all(school_class: SchoolClass) -> None:
    with write_transaction(school_class.id):
        for student in filter(sign_ins.is_locked, school_class.students):
            sign_ins.unlock(student)


def remove_student(student: Student) -> None:
    """Hide the student and sign them out. Their marks stay."""
    with write_transaction(student.class_id):
        student.removed = True
        bots.stand_in_everywhere(student)
        shelving.refresh_class_screens(student.class_id)  # They leave their team's score.
        sign_ins.revoke(SignIn.student_id == student.id)
