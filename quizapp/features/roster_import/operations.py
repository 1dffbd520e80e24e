"""Save a class list: as a new class, or into one that exists."""

import secrets
from collections.abc import Sequence

from quizapp.core import names
from quizapp.core.database import write_transaction
from quizapp.core.models import SchoolClass, Teacher
from quizapp.core.names import Name
from quizapp.core.rosters import add_student, find_by_code, restore_student
from quizapp.features.roster_import import matching
from quizapp.features.roster_import.matching import Change, Entry, Known, Match
from quizapp.lessons.interface import Refusal

CODE_LENGTH = 6
# No vowels, so no words; and no pairs that a child could mix up, such as S and 5.
_CODE_CHARACTERS = "CDFHJKMNPRTWX3479"


def create_class(teacher: Teacher, name: str, students: Sequence[Name | Entry]) -> SchoolClass:
    """Make a class with these students. One with no names yet takes requests to join."""
    with write_transaction():
        school_class = SchoolClass(
            name=names.checked(name), code=_new_code(), takes_requests=not students
        )
        teacher.classes.append(school_class)
        add_students(school_class, students)
    return school_class


def known_students(school_class: SchoolClass | None) -> list[Known]:
    """Return everyone whom a list can be matched with, removed or not."""
    students = school_class.students if school_class else []
    return [Known(s.id, Name(s.first_name, s.surname), s.number, s.removed) for s in students]


def add_students(school_class: SchoolClass, listed: Sequence[Name | Entry]) -> list[Change]:
    """Add a list's new students and update the others. The same list again changes nothing.

    Nobody is removed for being off the list, or put back just for being on it.
    """
    entries = [Entry(one) if isinstance(one, Name) else one for one in listed]
    with write_transaction(school_class.id):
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


def _new_code() -> str:
    while find_by_code(
        code := "".join(secrets.choice(_CODE_CHARACTERS) for _ in range(CODE_LENGTH))
    ):
        pass
    return code
