"""Giving a test again to some students, whole or only what each of them missed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date, time, timedelta

from sqlalchemy import select

from quizapp.core import retakes, rosters, school_time, units
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Student
from quizapp.core.purposes import Purpose, RetakeRule
from quizapp.core.session_kinds import ASSIGNMENT
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.gradebook.cells import Cell, Status, best_marks, key_of
from quizapp.features.map_tests import operations as map_tests
from quizapp.features.worksheets import operations as worksheets
from quizapp.lessons.interface import AnswerMode, Question, Refusal, Verdict
from quizapp.lessons.quiz.state import Quiz
from quizapp.lessons.solo.state import Reveal
from quizapp.live import sessions
from quizapp.live.details import Details
from quizapp.live.self_paced.terms import Keep, Terms, terms_of

_LOW_PERCENT = 70
_USUAL_WAIT, _MAX_WAIT = timedelta(days=7), timedelta(days=365)


@dataclass(frozen=True)
class Options:
    rule: RetakeRule | None = None
    """None keeps the test's."""
    only_misses: bool = True
    on_paper: bool = False
    """For a quiz, which is then given whole. A map test can always be taken either way."""
    day: date | None = None
    """When a map test is held, or when a quiz on devices is due. None means the usual day."""
    seed: str = ""
    """A retake that has this seed already is returned, and no other is made."""


@dataclass(frozen=True)
class Candidate:
    student: Student
    cell: Cell
    missed: tuple[int, ...] | None
    """The retake's items that they have not had right. None if their grade does not tell."""

    @property
    def suggested(self) -> bool:
        """Whether they have no grade or a low one, and no retake that is still to come."""
        cell = self.cell
        if cell.awaits_retake or cell.status in (Status.EXCUSED, Status.NOT_ASSIGNED):
            return False
        low = low_percent(cell.tries[0].session)
        return cell.status is not Status.SCORED or (cell.score.percent or 0) < low


def low_percent(test: ClassSession) -> int:
    """Return the percent under which a student is offered a retake. No pre-test score is low."""
    return 0 if test.purpose == Purpose.PRE_TEST else _LOW_PERCENT


def retakable(session: ClassSession) -> ClassSession:
    """Return the test that a retake of this session would join, or refuse."""
    test = retakes.retaken_test(session)
    if not test.kind.retakable:
        raise Refusal("retake_of_game")
    if test.in_progress:
        raise Refusal("retake_too_soon")
    if test.school_class.archived:
        raise Refusal("class_archived")
    return test


def usual_day(test: ClassSession) -> date:
    today = units.today(test.school_class)
    return max(today, test.day) if test.kind.paper_or_device else today + _USUAL_WAIT


def candidates(test: ClassSession) -> list[Candidate]:
    """Return the class by surname, with each student's grade so far and what they missed."""
    roster, questions = rosters.roster(test.school_class), _questions(test)
    cells = gradebook.cells_of(test, roster)
    return [
        Candidate(student, cell, _missed(test, cell, questions))
        for student, cell in zip(roster, cells, strict=True)
    ]


def _questions(test: ClassSession) -> Sequence[Question]:
    """Return a retake's questions. A map test keeps all its items, even those thrown out."""
    if test.kind.paper_or_device:
        return terms_of(test).quiz.questions
    return worksheets.questions_asked(test)


def _missed(
    test: ClassSession, cell: Cell, questions: Sequence[Question]
) -> tuple[int, ...] | None:
    """Return the items that a student has never had right, with any that they came late for."""
    best, scored = best_marks(cell.tries), cell.scored_tries
    marks = {item: best.get(key_of(question)) for item, question in enumerate(questions, 1)}
    if not scored or scored[-1].total_alone or not any(marks.values()):
        return None
    thrown_out = terms_of(test).thrown_out if test.kind.paper_or_device else ()
    return tuple(
        item
        for item, mark in marks.items()
        if item not in thrown_out and (mark.verdict is not Verdict.RIGHT if mark else test.kind.led)
    )


def make(
    session: ClassSession, student_ids: Collection[int], options: Options | None = None
) -> ClassSession:
    """Make a retake or make-up of a test, for these students. A retake's is its test's next."""
    options = options or Options()
    with write_transaction(session.class_id):
        test, seed = retakable(session), options.seed or sessions.new_seed()
        if made := db.session.scalar(
            select(ClassSession).filter_by(retake_of_id=test.id, seed=seed)
        ):
            return made
        day, today = options.day or usual_day(test), units.today(test.school_class)
        as_worksheet = options.on_paper and not test.kind.paper_or_device
        audience = _audience(test, student_ids, options.only_misses and not as_worksheet)
        details = Details("", Purpose.RETAKE, None, test.step_id, test.id, audience, seed)
        if as_worksheet:
            retake = worksheets.make_again(test, details)
        elif not today <= day <= today + _MAX_WAIT:
            raise Refusal("retake_day")
        elif test.kind.paper_or_device:
            retake = map_tests.make_again(test, replace(details, held_on=day))
        else:
            retake = _assign(test, details, day)
        test.retake_rule = options.rule or test.retake_rule
        return retake


def _audience(
    test: ClassSession, student_ids: Collection[int], only_misses: bool
) -> dict[int, tuple[int, ...]]:
    chosen = [each for each in candidates(test) if each.student.id in student_ids]
    if not student_ids:
        raise Refusal("retake_for_nobody")
    if len(chosen) != len({*student_ids}):
        raise Refusal("retake_student_gone")
    if not only_misses:
        return {each.student.id: () for each in chosen}
    if perfect := [each.student.name for each in chosen if each.missed == ()]:
        raise Refusal("retake_nothing_missed", names=", ".join(perfect))
    return {each.student.id: each.missed or () for each in chosen}


def _assign(test: ClassSession, details: Details, due_on: date) -> ClassSession:
    """Put a quiz's questions in an assignment with one attempt."""
    questions, school_class = tuple(map(_for_a_device, _questions(test))), test.school_class
    if not questions:
        raise Refusal("no_questions")
    settings = replace(worksheets.quiz_of(test).settings.not_live(), count=len(questions))
    return sessions.new_session(
        school_class,
        ASSIGNMENT,
        test.lesson,
        Terms(Quiz(settings, questions), attempts=1, keep=Keep.LATEST),
        details.seed,
        details,
        name_only=sessions.last_name_only(school_class),
        due_at=school_time.moment_of(due_on, time(23, 59, 59), school_class.teacher.zone),
        # The answers stay secret for as long as the test's own do.
        reveal=Reveal.LATER if test.reveal == Reveal.LATER and not test.is_over else Reveal.END,
    )


def _for_a_device(question: Question) -> Question:
    if question.way is not AnswerMode.ALOUD:
        return question
    return replace(question, way=AnswerMode.CHOICE if question.choices else AnswerMode.TYPED)


def loose_copy(test: ClassSession) -> ClassSession | None:
    """Return the worksheet that was printed from the test, if it is not in the test's column."""
    copy = worksheets.copy_of(test)
    return copy if copy and not copy.retake_of_id else None
