"""A quiz as a sheet for a child to fill in, and its answer keys."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle
from string import ascii_lowercase

from flask import Response, abort, request
from flask_babel import force_locale

from quizapp.core import audiences, class_sets
from quizapp.core.class_sets import Printer
from quizapp.core.i18n import facts
from quizapp.core.models import ClassSession, Student
from quizapp.core.pdf import responses
from quizapp.core.pdf.maps.layout import printed_shape
from quizapp.core.pdf.render import outlined_pictures, render
from quizapp.core.pdf.rows import Heading, Paper
from quizapp.features.worksheets import maps, operations, sheet_words
from quizapp.geography.spanish import SPANISH
from quizapp.lesson_ui.quiz import wording
from quizapp.lessons import asking
from quizapp.lessons.interface import Accommodations, AnswerMode, Question
from quizapp.lessons.quiz.paper import Version, may_label_map
from quizapp.live import titles

_OUTLINE_SIZE = (78, 78)


@dataclass(frozen=True)
class Sheet:
    """One version of a worksheet."""

    version: str
    questions: Sequence[Question]
    twins: Sequence[int]
    """Each question's number in the other version."""
    spelling_counts: bool
    states: tuple[str, ...] = ()
    """The postal codes that its map shows. Empty means all 50."""


@dataclass(frozen=True)
class Copy:
    """A sheet as one reader gets it. With no name, it is a master for the copier."""

    sheet: Sheet
    name: str = ""
    accommodations: Accommodations = field(default_factory=Accommodations)
    large_print: bool = False
    word_bank: bool = False
    title: str = ""
    """In the reader's language. Empty means the heading's."""


def download(session: ClassSession) -> Response:
    """Return a master, named copies or the keys. Keys are a file apart, so none backs a sheet."""
    heading, (part, batch) = titles.heading_of(session), class_sets.pressed(request.args)
    printer, sheets = class_sets.printer(), {v: _sheet(session, v) for v in Version}
    # The child writes the date, which is seldom the day that the sheet was made.
    undated = replace(heading, date="")
    if part == "keys":
        spanish = any(student.language == SPANISH for student in audiences.roster(session))
        pdf = answer_keys(heading, list(sheets.values()), printer.paper, spanish)
    elif part in tuple(Version):
        pdf = worksheet(undated, sheets[Version(part)], printer.paper)
    else:
        files = responses.in_files(class_sets.students(session, part))
        turns = dict(zip(audiences.roster(session), cycle(sheets.values())))
        named = [_copy_for(session, s, turns[s]) for s in responses.chosen_file(files, batch)]
        pdf = copies(undated, named or abort(404), printer)
    return responses.download(pdf, heading.class_name, heading.title, heading.details, part)


def _copy_for(session: ClassSession, student: Student, sheet: Sheet) -> Copy:
    with force_locale(student.language):
        title = titles.title_of(session)
    needs = student.accommodations
    return Copy(sheet, student.name, needs, student.larger_text, student.word_bank, title)


def _sheet(session: ClassSession, version: Version) -> Sheet:
    both, quiz = operations.sheets_of(session), operations.quiz_of(session)
    in_other = both.numbers(Version.B if version is Version.A else Version.A)
    twins = [in_other[item] for item in both.items[version]]
    return Sheet(
        version, both.questions[version], twins, quiz.settings.spelling_counts, quiz.states
    )


def worksheet(heading: Heading, sheet: Sheet, paper: Paper) -> bytes:
    """Render a master, with no name on it."""
    return copies(heading, [Copy(sheet)], Printer(paper))


def copies(heading: Heading, wanted: Sequence[Copy], printer: Printer) -> bytes:
    """Render children's sheets. The template gets no answers, and a state only to draw it."""
    # Most of a class has one of two sheets, so each that differs is sent once.
    unnamed = [replace(copy, name="") for copy in wanted]
    distinct = [copy for index, copy in enumerate(unnamed) if copy not in unnamed[:index]]
    asked = (question for copy in distinct for question in copy.sheet.questions)
    return render(
        "worksheets/worksheet",
        printer.paper,
        heading=heading,
        sheets=[_in_their_language(copy, heading) for copy in distinct],
        copies=[(c.name, distinct.index(u)) for c, u in zip(wanted, unnamed, strict=True)],
        drawings=outlined_pictures({s for q in asked for s in asking.shown(q).pictures if s}),
        two_sided=printer.two_sided,
    )


def _in_their_language(copy: Copy, heading: Heading) -> dict[str, object]:
    sheet, needs = copy.sheet, copy.accommodations
    with force_locale(needs.language):
        tasks = [_asked(q, number, needs) for number, q in enumerate(sheet.questions, 1)]
        ways = {_way_on_paper(question) for question in sheet.questions}
        return _for_template(sheet, tasks) | {
            "title": copy.title or heading.title,
            "language": needs.language,
            "is_large": copy.large_print,
            "words": sheet_words.labels(),
            "directions": sheet_words.directions(
                ways, sheet.spelling_counts and not needs.any_spelling
            ),
            "bank": sheet_words.bank(sheet.questions) if copy.word_bank else [],
            "map": maps.for_sheet(sheet.questions, sheet.states, copy.large_print),
            "labeled_map": may_label_map(sheet.questions),
        }


def answer_keys(
    heading: Heading, sheets: Sequence[Sheet], paper: Paper, with_spanish: bool = False
) -> bytes:
    """Render each version's key, starting on a page of its own."""
    keys = [_key(sheet, with_spanish) for sheet in sheets]
    return render("worksheets/worksheet_keys", paper, heading=heading, sheets=keys)


def _key(sheet: Sheet, with_spanish: bool) -> dict[str, object]:
    numbers: dict[str, list[int]] = {}  # Several of the teacher's own questions may share a state.
    for number, question in enumerate(sheet.questions, 1):
        if question.way is AnswerMode.MAP:
            numbers.setdefault(question.postal, []).append(number)
    tasks = [_answered(sheet, n, with_spanish) for n in range(1, len(sheet.questions) + 1)]
    on_the_map = {"numbers": numbers, "map": maps.for_key(numbers, sheet.states)}
    return _for_template(sheet, tasks) | on_the_map


def _for_template(sheet: Sheet, tasks: list[dict[str, object]]) -> dict[str, object]:
    return {"version": sheet.version, "spelling_counts": sheet.spelling_counts, "tasks": tasks}


def _worded(question: Question, number: int) -> dict[str, object]:
    text = wording.on_paper(question, number)
    if question.way is AnswerMode.MAP:
        text += " " + sheet_words.write_number(number)
    return {"number": number, "text": text, "way": _way_on_paper(question)}


def _way_on_paper(question: Question) -> AnswerMode:
    if question.way is AnswerMode.ALOUD:  # A copy of a quiz that was asked aloud.
        return AnswerMode.CHOICE if question.choices else AnswerMode.TYPED
    return question.way


def _asked(question: Question, number: int, needs: Accommodations) -> dict[str, object]:
    """Fewer choices keep the letters that they have among all four, so that the key fits."""
    shown = asking.shown(replace(question, way=_way_on_paper(question)), needs)
    names = shown.choices if shown.lettered else [facts.answer_to(c, shown) for c in shown.choices]
    products = (
        zip(shown.pictures, facts.values_of(question), strict=False) if shown.pictures else ()
    )
    return _worded(question, number) | {
        "choices": list(zip(shown.slots, names, strict=True)),
        "lettered": maps.with_letters(question),
        "products": list(products),
        "outline": printed_shape(question.postal, _OUTLINE_SIZE) if shown.outline else None,
        "marked": question.postal if shown.marked else None,
    }


def _answered(sheet: Sheet, number: int, with_spanish: bool) -> dict[str, object]:
    question = sheet.questions[number - 1]
    answer, choices = question.answer, question.choices
    with force_locale(SPANISH):
        in_spanish = facts.answer_to(answer, question) if with_spanish else answer
    return _worded(question, number) | {
        "answer": answer,
        "also": "" if in_spanish == answer else in_spanish,
        "letter": ascii_lowercase[choices.index(answer)] if choices else None,
        "twin": sheet.twins[number - 1],
    }
