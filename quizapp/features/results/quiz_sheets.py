"""Turning stored results into the plain rows that printing takes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from flask import Response
from flask_babel import gettext

from quizapp.core.models import ClassSession
from quizapp.core.pdf.responses import download, in_files, paper
from quizapp.core.pdf.rows import AnswerRow, Heading, Paper, QuestionRow, StudentRow
from quizapp.features.results import quiz_pdf
from quizapp.features.results.operations import SessionResult, StudentResult
from quizapp.features.results.quiz_pdf import PaperRow
from quizapp.lesson_ui.registry import ALL_PAGES
from quizapp.live.self_paced.attempts import Progress
from quizapp.live.titles import heading_of

Printer = Callable[
    [
        Heading,
        Sequence[QuestionRow],
        Sequence[StudentRow],
        Paper,
    ],
    bytes,
]


def batches(result: SessionResult) -> list[list[StudentResult]]:
    """Who gets a page, file by file. Those with no score are left out, to save paper."""
    return in_files([student for student in result.students if student.score.asked])


def of_results(
    printer: Printer,
    session: ClassSession,
    result: SessionResult,
    students: Sequence[StudentResult],
) -> Response:
    pages, heading = ALL_PAGES[session.lesson], heading_of(session)
    questions = [
        QuestionRow(
            item.number, item.question.postal, pages.in_print(item.question), item.question.answer
        )
        for item in result.items
        if all(student.lines for student in students)  # None, for one who has yet to sit it.
    ]
    if printer is quiz_pdf.student_pages:  # They go home, where "Ava Bell (2)" is just Ava Bell.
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


def _student_row(student: StudentResult) -> StudentRow:
    return StudentRow(
        name=_labelled(student),
        right=student.score.right,
        asked=student.score.asked,
        unanswered=student.score.unanswered,
        away=student.away if student.progress is Progress.DONE else 0,
        percent=student.score.percent,
        cards=student.points,
        answers=tuple(
            AnswerRow(line.item.number, str(line.verdict), line.given) for line in student.lines
        ),
    )


def _paper_row(student: StudentResult) -> PaperRow:
    numbers = {line.item.number: line.number for line in student.lines}
    return PaperRow(**vars(_student_row(student)), version=student.version, numbers=numbers)
