"""Turning stored results into the plain rows that printing takes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from flask import Response, abort, request
from flask_babel import gettext

from quizapp import printing
from quizapp.classroom.grades import worksheets
from quizapp.classroom.grades.results import SessionResult, StudentResult
from quizapp.classroom.models import Session
from quizapp.classroom.people import names
from quizapp.classroom.running import sessions
from quizapp.classroom.study.attempts import Progress
from quizapp.printing.results import PaperRow
from quizapp.web import downloads
from quizapp.web.formats import day, title_of
from quizapp.web.lessons.registry import ALL_PAGES

Page = TypeVar("Page")
Printer = Callable[
    [
        printing.Heading,
        Sequence[printing.QuestionRow],
        Sequence[printing.StudentRow],
        printing.Paper,
    ],
    bytes,
]


_PAGES_IN_A_FILE = 50  # Typst holds a whole file in memory, at several megabytes a page.


def batches(result: SessionResult) -> list[list[StudentResult]]:
    """Who gets a page, file by file. Those with no score are left out, to save paper."""
    return in_files([student for student in result.students if student.score.asked])


def in_files(pages: list[Page]) -> list[list[Page]]:
    starts = range(0, len(pages) or 1, _PAGES_IN_A_FILE)
    return [pages[start : start + _PAGES_IN_A_FILE] for start in starts]


def chosen_file(files: list[list[Page]]) -> list[Page]:
    numbered = {str(number): pages for number, pages in enumerate(files, 1)}
    batch = request.args.get("batch", "1")
    return numbered[batch] if batch in numbered else abort(404)


def heading_of(session: Session) -> printing.Heading:
    title = title_of(session)
    details = gettext("Worksheet #%(n)s", n=session.id) if worksheets.on_paper(session) else ""
    if sessions.is_assigned(session):
        details = gettext("Assignment #%(n)s", n=session.id)
    return printing.Heading(title, session.school_class.name, day(session.started_at), details)


def of_results(
    printer: Printer, session: Session, result: SessionResult, students: Sequence[StudentResult]
) -> Response:
    pages, heading = ALL_PAGES[session.lesson], heading_of(session)
    questions = [
        printing.QuestionRow(
            item.number, item.question.postal, pages.in_print(item.question), item.question.answer
        )
        for item in result.items
        if all(student.lines for student in students)  # None, for one who has yet to sit it.
    ]
    if printer is printing.student_pages:  # They go home, where "Ava Bell (2)" is just Ava Bell.
        students = [replace(student, name=student.own_name) for student in students]
    row = _paper_row if result.on_paper else _student_row
    pdf = printer(heading, questions, [row(student) for student in students], paper())
    return download(pdf, heading.class_name, heading.title, printer.__name__)


def marked_excused(name: str) -> str:
    return str(gettext("%(name)s (excused)", name=name))


def _labelled(student: StudentResult) -> str:
    if student.excused:
        return marked_excused(student.name)
    if student.progress is Progress.NOT_STARTED:
        return str(gettext("%(name)s (not started)", name=student.name))
    if student.progress is Progress.UNFINISHED:
        return str(gettext("%(name)s (unfinished)", name=student.name))
    return student.name


def _student_row(student: StudentResult) -> printing.StudentRow:
    return printing.StudentRow(
        name=_labelled(student),
        right=student.score.right,
        asked=student.score.asked,
        unanswered=student.score.unanswered,
        away=student.away if student.progress is Progress.DONE else 0,
        percent=student.score.percent,
        cards=student.points,
        answers=tuple(
            printing.AnswerRow(line.item.number, str(line.verdict), line.given)
            for line in student.lines
        ),
    )


def _paper_row(student: StudentResult) -> PaperRow:
    numbers = {line.item.number: line.number for line in student.lines}
    return PaperRow(**vars(_student_row(student)), version=student.version, numbers=numbers)


def paper() -> printing.Paper:
    try:
        return printing.Paper(request.args.get("paper", printing.Paper.LETTER))
    except ValueError:
        abort(400)


def download(pdf: bytes, *words: str) -> Response:
    """Only ASCII letters and digits reach the header."""
    plain = "".join(
        c if c.isascii() and c.isalnum() else " " for c in names.sort_key(" ".join(words))
    )
    return downloads.file(pdf, "application/pdf", f"{'-'.join(plain.split())}.pdf", show=True)
