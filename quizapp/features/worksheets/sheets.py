"""Turning a worksheet into the plain rows that printing takes."""

from dataclasses import replace

from flask import Response, abort
from flask_babel import gettext

from quizapp.core.models import ClassSession
from quizapp.core.pdf import responses
from quizapp.features.worksheets import operations
from quizapp.features.worksheets import pdf as printed
from quizapp.geography import states
from quizapp.lesson_ui.quiz import wording
from quizapp.lessons.interface import AnswerMode, Question
from quizapp.lessons.quiz import paper
from quizapp.lessons.quiz.paper import Version
from quizapp.live import titles

KEYS = "keys"


def of_part(worksheet: ClassSession, part: str) -> Response:
    """Each version is a file, and the keys another, so that none lands on the back of a sheet."""
    heading = titles.heading_of(worksheet)
    if part == KEYS:
        both = [_sheet(worksheet, version) for version in Version]
        pdf = printed.answer_keys(heading, both, responses.paper())
    elif part in tuple(Version):
        # The child writes the date, which is seldom the day that the sheet was made.
        sheet = _sheet(worksheet, Version(part))
        pdf = printed.worksheet(replace(heading, date=""), sheet, responses.paper())
    else:
        abort(404)
    return responses.download(pdf, heading.class_name, heading.title, heading.details, part)


def _sheet(worksheet: ClassSession, version: Version) -> printed.Sheet:
    both = operations.sheets_of(worksheet)
    questions = both.questions[version]
    in_other = both.numbers(Version.B if version is Version.A else Version.A)
    return printed.Sheet(
        version=version,
        tasks=tuple(
            _task(question, number, in_other[both.items[version][number - 1]])
            for number, question in enumerate(questions, 1)
        ),
        labelled_map=paper.may_label_map(questions),
        spelling_counts=operations.quiz_of(worksheet).settings.spelling_counts,
    )


def _task(question: Question, number: int, twin: int) -> printed.Task:
    return printed.Task(
        number=number,
        twin=twin,
        text=_words(question, number),
        answer=question.answer,
        postal=question.postal,
        way=question.way,
        choices=question.choices,
        products=_products(question),
        outlined=question.code == "outline",
        marked=question.code == "position",
    )


def _products(question: Question) -> tuple[tuple[str, str], ...]:
    if question.code != "products":
        return ()
    pictures = {product.name: product.picture for product in states()[question.postal].products}
    return tuple((pictures.get(name, ""), name) for name in question.values)


def _words(question: Question, number: int) -> str:
    if question.code == "position":
        return str(gettext("Which state has the number %(n)s on the map?", n=number))
    if question.way is AnswerMode.MAP:
        write = gettext("Write %(n)s in that state.", n=number)
        return f"{wording.ask(question)} {write}"
    return wording.ask(question)
