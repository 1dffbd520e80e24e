"""What the teacher's query and the student's leave out, and that nothing goes around them."""

import ast

import pytest
from sqlalchemy import text

from quizapp.core import clock, due_dates, excusals, marks, snapshots
from quizapp.core.database import db
from quizapp.core.models import Mark
from quizapp.features.assignments import operations as assignments
from quizapp.features.merging import operations as merging
from quizapp.lessons.interface import AnswerMode, Move
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.solo.state import SEAT, Reveal
from quizapp.paths import PACKAGE
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.moves import submit_move
from tests.support.stored_games import signed_in

RAW_READERS = {
    "core/marks.py": "the two queries themselves",
    "features/album/cards.py": "finds the ids of marks, which it then reads as their student may",
    "features/merging/operations.py": "refiles a duplicate's marks",
    "features/practice/records.py": "empties the cache of those whose marks are about to go",
    "features/practice/stamps.py": "stamps that cache with the number of rows",
    "features/privacy/purging.py": "erases",
    "features/privacy/record_counts.py": "counts what erasing would take",
    "features/privacy/retention.py": "counts what erasing would take",
    "features/worksheets/operations.py": "erases a worksheet",
    "live/screens/quiz_screens.py": "asks whether a quiz has any correction",
}


def builds_a_query_of_marks(node):
    match node:
        case ast.Call(func=ast.Name("select" | "update" | "delete"), args=named):
            return any(ast.unparse(one).count("Mark") for one in named)
        case ast.Call(func=ast.Attribute(attr="join" | "outerjoin" | "select_from"), args=named):
            return [ast.unparse(one) for one in named[:1]] == ["Mark"]
    return False


def test_only_the_listed_modules_build_their_own_queries_of_marks():
    sources = {path: path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}
    found = {
        path.relative_to(PACKAGE).as_posix()
        for path, source in sources.items()
        if "Mark" in source and any(map(builds_a_query_of_marks, ast.walk(ast.parse(source))))
    }
    assert found == set(RAW_READERS)


def assigned(school_class, reveal):
    rules = assignments.Rules(clock.now() + 3600, attempts=2, reveal=reveal)
    settings = QuizSettings(way=AnswerMode.TYPED, count=2)
    return assignments.assign(school_class, "name-the-capital", settings, rules)


def attempt(assignment, student, number=1, finish=True):
    """Answer the first question, or all of them."""
    seat = assignments.start(assignment, signed_in(student), number)
    while not seat.match.finished:
        (prompt,) = snapshots.lesson_of(seat.match).prompts(snapshots.load(seat.match), SEAT)
        action = prompt.offers[0].action
        move = Move(SEAT, prompt.id, action, "Paris" if action == "answer" else "")
        submit_move(seat.match_id, move, seat.seq + 1)
        if action == "answer" and not finish:
            break


def seen(student, **options):
    """Return how many marks the teacher and the student get."""
    found = marks.for_teacher(**options), marks.for_student(student.id, **options)
    return tuple(len(each.standing()) for each in found)


@pytest.mark.parametrize(
    ("reveal", "unfinished", "finished"),
    [(Reveal.EACH, 1, 2), (Reveal.END, 0, 2), (Reveal.LATER, 0, 0)],
)
def test_a_verdict_is_withheld_from_its_student_alone_until_it_may_be_told(
    school_class, ava, reveal, unfinished, finished
):
    assignment = assigned(school_class, reveal)
    attempt(assignment, ava, finish=False)
    assert seen(ava, every_attempt=True) == (1, unfinished)
    attempt(assignment, ava)
    assert seen(ava) == (2, finished)
    assert assignments.task(assignment, ava).attempts[0].score.asked == finished
    due_dates.close(assignment)
    assert seen(ava) == (2, 2)


def test_other_attempts_and_excused_marks_come_only_when_asked_for(school_class, ava, jose):
    assignment = assigned(school_class, Reveal.EACH)
    attempt(assignment, ava)
    attempt(assignment, ava, number=2)
    attempt(assignment, jose, finish=False)
    assert (seen(ava), seen(ava, every_attempt=True)) == ((2, 2), (5, 4))
    excusals.excuse(assignment, ava, True)
    assert (seen(ava), seen(ava, excused=True)) == ((0, 0), (2, 2))


def test_a_mark_that_a_merge_set_aside_is_only_in_the_raw_rows(quiz, ava, jose):
    quiz.answer(ava, quiz.key)
    quiz.answer(jose, "Paris")
    quiz.teacher("reveal", "end")
    merging.merge(ava, jose)
    theirs = Mark.student_id == ava.id
    shown = marks.for_teacher(theirs, excused=True, every_attempt=True).standing()
    assert [mark.verdict for mark in shown] == ["right"]
    assert [(one.mark.verdict, len(one.corrections)) for one in marks.raw(theirs)] == [
        ("right", 0),
        ("wrong", 1),
    ]


@pytest.mark.sqlite_only
def test_the_students_query_scans_no_table_but_the_classes(school_class, ava):
    attempt(assigned(school_class, Reveal.LATER), ava)
    query = marks.for_student(ava.id).query(Mark.id)
    sql = query.compile(db.engine, compile_kwargs={"literal_binds": True})
    steps = [row.detail for row in db.session.execute(text(f"EXPLAIN QUERY PLAN {sql}"))]
    assert len(steps) > 3
    assert {step for step in steps if step.startswith("SCAN")} <= {"SCAN classes"}
