"""Making a map test, changing it, opening it on devices, and deleting it.

A test is closed to devices while `opens_at` equals `due_at`. It starts so, at the end of its day.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, time
from functools import partial
from random import Random

from sqlalchemy import select

from quizapp.core import (
    class_sets,
    clock,
    due_dates,
    marks,
    retakes,
    school_time,
    snapshots,
    totals,
    units,
)
from quizapp.core.database import after_commit, db, write_transaction
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import ClassSession, Mark, Match, SchoolClass, Seat
from quizapp.core.purposes import Purpose
from quizapp.core.session_kinds import MAP_TEST
from quizapp.features.privacy import operations as erasing
from quizapp.lessons.interface import AnswerMode, Refusal
from quizapp.lessons.map_test import sheet as sheets
from quizapp.lessons.map_test.sheet import LESSON_KEY, Options, Sheet, Spelling
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.quiz.state import Quiz
from quizapp.lessons.solo.state import Reveal
from quizapp.live import sessions
from quizapp.live.details import NO_DETAILS, Details
from quizapp.live.self_paced import collecting, map_attempts
from quizapp.live.self_paced.terms import Keep, Terms, sheet_of, terms_of

_END_OF_DAY = time(23, 59, 59)
_MIN_SECONDS_OPEN = 3600

add_messages(
    map_test_no_columns=N_("Check at least one column: State, Capital or Abbreviation."),
    map_test_begun=N_("A student has begun this test, so its options cannot change."),
    map_test_retaken=N_("A test and its retakes must have the same columns."),
    map_test_has_grades=N_("This test has grades or answers, so it cannot be deleted."),
)


def of_class(school_class: SchoolClass) -> list[ClassSession]:
    """Return the class's map tests, the last made first."""
    query = select(ClassSession).filter_by(class_id=school_class.id, kind=MAP_TEST)
    return list(db.session.scalars(query.order_by(ClassSession.id.desc())))


def usual_options(school_class: SchoolClass) -> Options:
    """Return the columns and spelling rule of the class's last map test, pre-tests aside."""
    return last_options(school_class) or Options()


def last_options(school_class: SchoolClass, before: ClassSession | None = None) -> Options | None:
    """Return the usual options, or those before a test was made, or None if there are none yet."""
    usual = (t for t in of_class(school_class) if t.purpose in (Purpose.TEST, Purpose.REVIEW))
    last = next((test for test in usual if not before or test.id < before.id), None)
    return replace(sheet_of(last).options, word_bank=False) if last else None


def make(
    school_class: SchoolClass,
    postals: Iterable[str],
    options: Options | None = None,
    details: Details = NO_DETAILS,
) -> ClassSession:
    """Make a test that is closed to devices. With no options, it has the class's usual ones."""
    seed = details.seed or sessions.new_seed()
    with write_transaction(school_class.id):
        options, regions = options or usual_options(school_class), units.taught_apart(school_class)
        sheet = sheets.deal(postals, options, Random(seed), regions)
        return _store(school_class, _terms(sheet), seed, details)


def make_again(test: ClassSession, details: Details) -> ClassSession:
    """Make a retake or make-up: the test's own items, on a map that is numbered anew."""
    seed, terms = details.seed or sessions.new_seed(), terms_of(test)
    sheet = sheets.renumbered(sheet_of(test), Random(seed))
    with write_transaction(test.class_id):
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
    _refuse_if_archived(school_class)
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


def _refuse_if_archived(school_class: SchoolClass) -> None:
    if school_class.archived:
        raise Refusal("class_archived")


def has_grades(test: ClassSession) -> bool:
    """Return whether anybody has a grade, even a student who is excused or removed."""
    made = marks.for_teacher(Match.session_id == test.id, excused=True, every_attempt=True)
    return bool(totals.in_session(test.id)) or any(s.asked for s in made.scores().values())


def graded(test: ClassSession) -> tuple[int, int]:
    """Return how many of its students have a grade, by a make-up too, and how many are to."""
    ids = [test.id] if test.retake_of_id else [each.id for each in retakes.in_column(test)]
    scores = marks.for_teacher(Match.session_id.in_(ids)).scores(Mark.student_id)
    done = {key[0] for key, score in scores.items() if score.asked}
    done.update(*map(totals.in_session, ids))
    taking = {student.id for student in class_sets.students(test, class_sets.EVERYBODY)}
    return len(done & taking), len(taking)


def is_begun(test: ClassSession) -> bool:
    """Return whether anybody has begun it on a device, or has had a paper entered."""
    seats = select(Seat.id).join(Match).where(Match.session_id == test.id)
    return db.session.scalar(seats.where(Seat.student_id.is_not(None)).limit(1)) is not None


def is_open(test: ClassSession) -> bool:
    """Return whether it is open on devices for the class. One student may have a later date."""
    return not (test.never_open or test.past_due)


def is_untouched(test: ClassSession) -> bool:
    """Return whether it is not open on devices, and nobody has begun it or has a grade."""
    return not (is_open(test) or is_begun(test) or has_grades(test))


def can_discard(test: ClassSession) -> bool:
    return not (has_grades(test) or (is_open(test) and is_begun(test)))


def shares_items(test: ClassSession) -> bool:
    """Return whether it is a retake or has one. Their grades are joined item by item."""
    retake = select(ClassSession.id).filter_by(retake_of_id=test.id).limit(1)
    return bool(test.retake_of_id or db.session.scalar(retake))


def change_options(test: ClassSession, options: Options) -> None:
    """Change the columns, spelling rule or word bank. The map keeps its numbers."""
    with write_transaction(test.class_id):
        _refuse_if_archived(test.school_class)
        old = sheet_of(test)
        if (new := sheets.with_options(old, options)) == old:
            return
        if is_begun(test):
            raise Refusal("map_test_begun")
        terms = _terms(new)
        if new.columns == old.columns:
            terms = replace(terms, thrown_out=terms_of(test).thrown_out)
        elif shares_items(test):
            raise Refusal("map_test_retaken")
        test.settings = snapshots.encode(terms)


def unbegun_twins(test: ClassSession, classes: Iterable[SchoolClass]) -> list[ClassSession]:
    """Return the same test in each of these other classes, where nobody has begun it."""
    same = (t for each in classes for t in of_class(each) if t.seed == test.seed)
    alike = (
        t for t in same if (t.purpose, sheet_of(t).states) == (test.purpose, sheet_of(test).states)
    )
    return [twin for twin in alike if not (twin.retake_of_id or is_begun(twin))]


def move_to(test: ClassSession, day: date) -> None:
    """Give an untouched test another date. Any other keeps its own."""
    with write_transaction(test.class_id):
        if is_untouched(test):
            test.held_on = day
            test.opens_at = test.due_at = _end_of(day, test.school_class)


def open_on_devices(test: ClassSession) -> None:
    """Open it until the teacher closes it or the day ends. An untouched test gets today's date."""
    with write_transaction(test.class_id):
        school_class, now = test.school_class, clock.now()
        _refuse_if_archived(school_class)
        if not is_open(test):
            today = units.today(school_class)
            move_to(test, today)
            test.opens_at = now
            test.due_at = max(_end_of(today, school_class), now + _MIN_SECONDS_OPEN)


def close(test: ClassSession) -> None:
    """Close it to devices. If nobody began it there, it is as if it had never opened."""
    with write_transaction(test.class_id):
        if not (is_open(test) or due_dates.later_dates(test)):
            return
        due_dates.close(test)
        if not map_attempts.on_devices(test):
            test.opens_at = test.due_at = _end_of(test.day, test.school_class)
        after_commit(partial(collecting.collect_due, test.class_id))


def discard(test: ClassSession) -> None:
    with write_transaction(test.class_id):
        if not can_discard(test):
            raise Refusal("map_test_has_grades")
        erasing.drop_sessions([test.id])
