"""Making a map test, changing it, and opening it on devices.

A test is closed to devices while `opens_at` equals `due_at`. It starts so, at the end of its day.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, time
from random import Random

from sqlalchemy import select

from quizapp.core import school_time, units
from quizapp.core.database import db, write_transaction
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import ClassSession, SchoolClass
from quizapp.core.purposes import Purpose
from quizapp.core.session_kinds import MAP_TEST
from quizapp.lessons.interface import AnswerMode, Refusal
from quizapp.lessons.map_test import sheet as sheets
from quizapp.lessons.map_test.sheet import LESSON_KEY, Options, Sheet, Spelling
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.quiz.state import Quiz
from quizapp.lessons.solo.state import Reveal
from quizapp.live import sessions
from quizapp.live.details import NO_DETAILS, Details
from quizapp.live.self_paced.terms import Keep, Terms, sheet_of, terms_of

_END_OF_DAY = time(23, 59, 59)

add_messages(
    map_test_no_columns=N_("Check at least one column: State, Capital or Abbreviation."),
)


def of_class(school_class: SchoolClass) -> list[ClassSession]:
    """Return the class's map tests, the last made first."""
    query = select(ClassSession).filter_by(class_id=school_class.id, kind=MAP_TEST)
    return list(db.session.scalars(query.order_by(ClassSession.id.desc())))


def usual_options(school_class: SchoolClass) -> Options:
    """Return the columns and spelling rule of the class's last map test."""
    last = next(iter(of_class(school_class)), None)
    return replace(sheet_of(last).options, word_bank=False) if last else Options()


def make(
    school_class: SchoolClass,
    postals: Iterable[str],
    options: Options | None = None,
    details: Details = NO_DETAILS,
) -> ClassSession:
    """Make a test that is closed to devices. With no options, it has the class's usual ones."""
    seed = details.seed or sessions.new_seed()
    with write_transaction():
        sheet = sheets.deal(postals, options or usual_options(school_class), Random(seed))
        return _store(school_class, _terms(sheet), seed, details)


def make_again(test: ClassSession, details: Details) -> ClassSession:
    """Make a retake or make-up: the test's own items, on a map that is numbered anew."""
    seed, terms = details.seed or sessions.new_seed(), terms_of(test)
    sheet = sheets.renumbered(sheet_of(test), Random(seed))
    with write_transaction():
        again = replace(terms, sheet=sheet, accepted=frozenset(), half_credit=frozenset())
        return _store(test.school_class, again, seed, details)


def _terms(sheet: Sheet) -> Terms:
    questions = sheet.questions()
    settings = QuizSettings(
        states=tuple(sorted(sheet.states)),
        count=len(questions),
        way=AnswerMode.TYPED,
        spelling_counts=sheet.spelling is Spelling.EXACT,
        podium=False,
    )
    return Terms(Quiz(settings, questions), attempts=1, keep=Keep.LATEST, sheet=sheet)


def _store(school_class: SchoolClass, terms: Terms, seed: str, details: Details) -> ClassSession:
    if school_class.archived:
        raise Refusal("class_archived")
    day = details.held_on or _usual_day(school_class, details)
    closed = _end_of(day, school_class)
    return sessions.new_session(
        school_class,
        MAP_TEST,
        LESSON_KEY,
        terms,
        seed,
        replace(details, held_on=day),
        name_only=sessions.last_name_only(school_class),
        opens_at=closed,
        due_at=closed,
        reveal=Reveal.LATER,
    )


def _usual_day(school_class: SchoolClass, details: Details) -> date:
    """Return the test day of its step of the unit, for a test that counts, and otherwise today."""
    today = units.today(school_class)
    steps = school_class.unit_steps if details.purpose in (None, Purpose.TEST) else []
    return max([today, *(step.last_day for step in steps if step.id == details.step_id)])


def _end_of(day: date, school_class: SchoolClass) -> float:
    return school_time.moment_of(day, _END_OF_DAY, school_class.teacher.zone)
