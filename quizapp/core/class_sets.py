"""Printing a session with students' names: whose copies to print, and on what printer."""

from collections.abc import Mapping
from dataclasses import dataclass

from flask import request

from quizapp.core import audiences, excusals
from quizapp.core.i18n import languages
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import ClassSession, Student
from quizapp.core.pdf import responses
from quizapp.core.pdf.rows import Paper
from quizapp.lessons.interface import Refusal

EVERYBODY, ACCOMMODATED = "class", "accommodated"

add_messages(nobody_to_print=N_("There is no such student to print it for."))


@dataclass(frozen=True)
class Printer:
    paper: Paper = Paper.LETTER
    two_sided: bool = True
    """Whether to leave a side blank where two copies would otherwise share a sheet."""


def printer() -> Printer:
    """Return what the query string asks for. Two-sided is the safe guess."""
    return Printer(responses.paper(), request.args.get("sides") != "1")


def pressed(fields: Mapping[str, str]) -> tuple[str, str | None]:
    """Return the part that the form in class_sets.html asks for, and which of its files."""
    part, _, batch = fields.get("part", "A").partition(":")
    return (fields.get("who", "") if part == "chosen" else part), batch or None


def is_one_copy(fields: Mapping[str, str]) -> bool:
    """Return whether the form asks for a master, the keys or one student's copy."""
    return pressed(fields)[0] not in (EVERYBODY, ACCOMMODATED)


def students(session: ClassSession, who: str) -> list[Student]:
    """Return all who are not excused, those of them whose paper differs, or one student by id."""
    roster, excused = audiences.roster(session), excusals.excused_in(session)
    if who not in (EVERYBODY, ACCOMMODATED):
        return [student for student in roster if str(student.id) == who]
    taking = (student for student in roster if student.id not in excused)
    return [student for student in taking if who == EVERYBODY or _differs(session, student)]


def chosen(session: ClassSession, who: str) -> list[Student]:
    """Return the same as `students`, or refuse if there are none."""
    if found := students(session, who):
        return found
    raise Refusal("nobody_to_print")


def _differs(session: ClassSession, student: Student) -> bool:
    """Return whether the student has an accommodation that changes this kind of paper."""
    own = student.fewer_choices if session.kind.on_paper else student.fewer_states
    shared = student.larger_text or student.word_bank or student.language != languages.ENGLISH
    return own or shared
