"""Who gets a named copy of a map test, and whose copy is out of date."""

from dataclasses import dataclass

from quizapp.core import audiences, class_sets
from quizapp.core.database import write_transaction
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import ClassSession, Student
from quizapp.lessons.interface import Refusal
from quizapp.live.self_paced import attempts, handouts

add_messages(paper_in_use=N_("This student has already taken the test, so their paper stays."))


@dataclass(frozen=True)
class Status:
    is_printed: bool
    outdated: list[Student]
    """Those who have not taken it, and whose accommodations have changed since it was printed."""


def status(test: ClassSession) -> Status:
    given, begun = handouts.given_to_each(test), attempts.by_student(test)
    outdated = [
        student
        for student in audiences.roster(test)
        if student.id not in begun
        and (given[student.id].fewer_states, given[student.id].language)
        != (student.fewer_states, student.language)
    ]
    return Status(any(one.printed for one in given.values()), outdated)


def hand_out(test: ClassSession, who: str) -> None:
    """Fix what these students are given. `who` is as for `class_sets.students`."""
    handouts.record(test, class_sets.chosen(test, who))


def handed_to(test: ClassSession, who: str) -> list[Student]:
    """Return those of them whose copy is fixed. No other is printed with a name."""
    given = handouts.given_to_each(test)
    return [student for student in class_sets.students(test, who) if given[student.id].printed]


def renew(test: ClassSession, student: Student) -> None:
    """Let a student's next copy follow their accommodations, unless they have taken the test."""
    with write_transaction(test.class_id):
        if student.class_id != test.class_id:
            raise Refusal("not_found")
        if attempts.of_student(test, student.id):
            raise Refusal("paper_in_use")
        handouts.renew(test, student)
