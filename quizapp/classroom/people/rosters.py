"""Classes, and the students in them."""

import secrets
from collections.abc import Sequence

from sqlalchemy import select

from quizapp.classroom.models import SchoolClass, SignIn, Student, Teacher
from quizapp.classroom.people import names, pictures, sign_ins
from quizapp.classroom.people.class_lists import matching
from quizapp.classroom.people.class_lists.matching import Change, Known, Match
from quizapp.classroom.people.class_lists.table import Entry
from quizapp.classroom.people.names import Name
from quizapp.classroom.people.similar_names import Likeness, likeness
from quizapp.classroom.running import bots
from quizapp.classroom.storage.database import db, writing
from quizapp.classroom.storage.memory import remember
from quizapp.lessons.interface import Refusal

MOST_STUDENTS = 500
CODE_LENGTH = 6
# No vowels, so no words; and no pairs that a child could mix up, such as S and 5.
_CODE_CHARACTERS = "CDFHJKMNPRTWX3479"


def create_class(teacher: Teacher, name: str, students: Sequence[Name | Entry]) -> SchoolClass:
    """A class with no names yet takes requests to join."""
    with writing():
        school_class = SchoolClass(
            name=names.checked(name), code=_new_code(), takes_requests=not students
        )
        teacher.classes.append(school_class)
        add_students(school_class, students)
    return school_class


def rename_class(school_class: SchoolClass, name: str) -> None:
    with writing():
        school_class.name = names.checked(name)


def find_by_code(typed: str) -> SchoolClass | None:
    code = "".join(filter(str.isalnum, typed)).upper()
    return db.session.scalar(select(SchoolClass).where(SchoolClass.code == code))


def roster(school_class: SchoolClass) -> list[Student]:
    """The students who have not been removed, by surname."""
    return sorted(
        (student for student in school_class.students if not student.removed),
        key=lambda s: (names.sort_key(s.surname or s.first_name), names.sort_key(s.first_name)),
    )


def short_names(school_class: SchoolClass) -> dict[int, str]:
    """What classmates see, by student id."""
    return remember((short_names, school_class.id), lambda: _shortened(school_class))


def _shortened(school_class: SchoolClass) -> dict[int, str]:
    return names.short_names(
        {s.id: Name(s.first_name, s.surname) for s in school_class.students if not s.removed}
    )


def full_names(school_class: SchoolClass) -> dict[int, str]:
    """What the teacher sees, by student id."""
    return names.numbered({s.id: s.name for s in school_class.students if not s.removed})


def namesakes(student: Student) -> list[Student]:
    """Classmates of the same name, whom no student number shows to be another child."""
    name = Name(student.first_name, student.surname)
    return [
        other
        for other in roster(student.school_class)
        if other is not student
        and not (other.number and student.number)
        and likeness(name, Name(other.first_name, other.surname)) is Likeness.SAME
    ]


def known_students(school_class: SchoolClass | None) -> list[Known]:
    """Everyone whom a list can be matched with, removed or not."""
    students = school_class.students if school_class else []
    return [Known(s.id, Name(s.first_name, s.surname), s.number, s.removed) for s in students]


def add_students(school_class: SchoolClass, listed: Sequence[Name | Entry]) -> list[Change]:
    """Add a list's new students and update the others. The same list again changes nothing.

    Nobody is removed for being off the list, or put back just for being on it.
    """
    entries = [Entry(one) if isinstance(one, Name) else one for one in listed]
    with writing():
        students = {student.id: student for student in school_class.students}
        matches = matching.match(entries, known_students(school_class))
        _refuse_surprises(entries, matches)
        for match in filter(lambda match: match.changes_something, matches):
            if match.student is None:
                add_student(school_class, match.name, match.number)
            else:
                student = students[match.student.id]
                student.first_name, student.surname = match.name
                student.number = match.number
                restore_student(student)
        for match in matches:
            if match.displaced:
                students[match.displaced.id].number = ""
    return [match.change for match in matches]


def _refuse_surprises(entries: Sequence[Entry], matches: Sequence[Match]) -> None:
    """Save only what a preview showed. The class or the lines may have changed since."""
    for entry, match in zip(entries, matches, strict=True):
        if entry.foreseen is None or not match.changes_something:
            continue
        if match.lookalikes:
            raise Refusal("list_who_is_this", name=str(entry.name))
        if not match.effects <= entry.foreseen or (entry.same_as and not match.chosen):
            raise Refusal("list_changed", name=str(entry.name))


def add_student(school_class: SchoolClass, name: Name, number: str = "") -> Student:
    with writing():
        _refuse_if_full(school_class)
        student = Student(
            first_name=name.first, surname=name.surname, number=number, secret=pictures.new_secret()
        )
        school_class.students.append(student)
    return student


def rename_student(student: Student, name: Name, number: str | None = None) -> None:
    """With no `number`, theirs stays as it is."""
    with writing():
        student.first_name, student.surname = names.checked_name(name)
        if number is not None:
            student.number = _unused(names.checked_number(number), student)


def _unused(number: str, student: Student) -> str:
    for other in student.school_class.students:
        if number and other is not student and other.number.casefold() == number.casefold():
            raise Refusal("student_number_taken", name=other.name)
    return number


def reset_secret(student: Student) -> None:
    """Whoever knew the old secret is signed out."""
    with writing():
        student.secret = pictures.new_secret(unlike=student.secret)
        sign_ins.unlock(student)
        sign_ins.revoke(SignIn.student_id == student.id)


def unlock_all(school_class: SchoolClass) -> None:
    with writing():
        for student in filter(sign_ins.is_locked, school_class.students):
            sign_ins.unlock(student)


def remove_student(student: Student) -> None:
    """Hide the student and sign them out. Their marks stay."""
    with writing():
        student.removed = True
        bots.stand_in_everywhere(student)
        sign_ins.revoke(SignIn.student_id == student.id)


def restore_student(student: Student) -> None:
    with writing():
        if student.removed:
            _refuse_if_full(student.school_class)
        student.removed = False


def _refuse_if_full(school_class: SchoolClass) -> None:
    if sum(not student.removed for student in school_class.students) >= MOST_STUDENTS:
        raise Refusal("class_full", most=MOST_STUDENTS)


def _new_code() -> str:
    while find_by_code(
        code := "".join(secrets.choice(_CODE_CHARACTERS) for _ in range(CODE_LENGTH))
    ):
        pass
    return code
