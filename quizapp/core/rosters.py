"""Classes, and the students in them."""

from sqlalchemy import select

from quizapp.core import names, secret_pictures
from quizapp.core.database import db, write_transaction
from quizapp.core.database.cache import get_or_set
from quizapp.core.database.reads import once_per_request
from quizapp.core.models import SchoolClass, Student
from quizapp.core.names import Name
from quizapp.lessons.interface import Refusal

MAX_STUDENTS = 500


def find_by_code(typed: str) -> SchoolClass | None:
    code = "".join(filter(str.isalnum, typed)).upper()
    return db.session.scalar(select(SchoolClass).where(SchoolClass.code == code))


def roster(school_class: SchoolClass) -> list[Student]:
    """Return the students who have not been removed, by surname."""
    return sorted(
        (student for student in school_class.students if not student.removed),
        key=lambda s: (names.sort_key(s.surname or s.first_name), names.sort_key(s.first_name)),
    )


def short_names(school_class: SchoolClass) -> dict[int, str]:
    """Return the names that classmates see, by student id."""
    return get_or_set((short_names, school_class.id), lambda: _shortened(school_class))


@once_per_request
def _shortened(school_class: SchoolClass) -> dict[int, str]:
    return names.short_names(
        {s.id: Name(s.first_name, s.surname) for s in school_class.students if not s.removed}
    )


def full_names(school_class: SchoolClass) -> dict[int, str]:
    """Return the names that the teacher sees, by student id."""
    return names.numbered({s.id: s.name for s in school_class.students if not s.removed})


def add_student(school_class: SchoolClass, name: Name, number: str = "") -> Student:
    with write_transaction(school_class.id):
        _refuse_if_full(school_class)
        student = Student(
            first_name=name.first,
            surname=name.surname,
            number=number,
            secret=secret_pictures.new_secret(),
        )
        school_class.students.append(student)
    return student


def restore_student(student: Student) -> None:
    with write_transaction(student.class_id):
        if student.removed:
            _refuse_if_full(student.school_class)
        student.removed = False


def _refuse_if_full(school_class: SchoolClass) -> None:
    if sum(not student.removed for student in school_class.students) >= MAX_STUDENTS:
        raise Refusal("class_full", most=MAX_STUDENTS)
