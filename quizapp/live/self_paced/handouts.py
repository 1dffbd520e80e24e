"""What each student is given of a map test: which version, which cells, and which word bank.

Printing a named paper fixes its version, its states and its language. Until then they follow the
class list and the student's accommodations.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import select

from quizapp.core import audiences
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Handout, Student
from quizapp.lessons.map_test.sheet import Column, Row, Sheet, Version
from quizapp.live.self_paced.terms import sheet_of


@dataclass(frozen=True)
class Given:
    """One student's test, which is the same on paper and on a device."""

    sheet: Sheet
    version: Version
    items: tuple[int, ...]
    """The items that they are asked. It is never empty."""
    word_bank: bool
    fewer_states: bool
    language: str
    printed: bool
    """Whether it was printed with their name. If not, they may have had either master."""

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.sheet.rows(self.version, self.items)

    @property
    def bank(self) -> dict[Column, tuple[str, ...]]:
        """The words by column, in English. It is empty if they get no word bank."""
        return self.sheet.bank(self.items, self.fewer_states) if self.word_bank else {}


def given_to(test: ClassSession, student: Student) -> Given:
    return given_to_each(test, [student])[student.id]


def given_to_each(
    test: ClassSession, students: Iterable[Student] | None = None
) -> dict[int, Given]:
    """Return the tests of these students, or of the whole audience, by student id."""
    roster, printed = audiences.roster(test), _printed(test)
    in_b = {student.id for student in roster[1::2]}
    return {
        s.id: _given(test, s, printed.get(s.id), Version.B if s.id in in_b else Version.A)
        for s in (roster if students is None else students)
    }


def is_printed(test: ClassSession) -> bool:
    return bool(_printed(test))


def _printed(test: ClassSession) -> dict[int, Handout]:
    found = db.session.scalars(select(Handout).filter_by(session_id=test.id))
    return {handout.student_id: handout for handout in found}


def _given(test: ClassSession, student: Student, paper: Handout | None, turn: Version) -> Given:
    sheet, source = sheet_of(test), paper or student
    studied = sheet.fewer_states if source.fewer_states else sheet.states
    return Given(
        sheet,
        Version(paper.version) if paper else turn,
        audiences.items_for(test, student.id) or sheet.items_of(studied),
        sheet.word_bank or student.word_bank,
        source.fewer_states,
        source.language,
        printed=paper is not None,
    )


def record(test: ClassSession, students: Iterable[Student]) -> None:
    """Fix what these students are given, unless it is fixed already."""
    with write_transaction(test.class_id):
        db.session.add_all(
            Handout(
                session_id=test.id,
                student_id=student_id,
                version=given.version,
                fewer_states=given.fewer_states,
                language=given.language,
            )
            for student_id, given in given_to_each(test, students).items()
            if not given.printed
        )


def renew(test: ClassSession, student: Student) -> None:
    """Bring a student's paper up to date with their accommodations. It keeps its version."""
    with write_transaction(test.class_id):
        if paper := _printed(test).get(student.id):
            paper.fewer_states, paper.language = student.fewer_states, student.language
