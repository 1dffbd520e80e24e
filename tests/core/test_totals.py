"""Totals that are entered in place of marks."""

import pytest

from quizapp.core import clock, totals
from quizapp.core.database import write_transaction
from quizapp.features.assignments import operations as assignments
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.solo.state import Reveal
from tests.support.fixtures.operations import *  # noqa: F403


def assigned(school_class, reveal=Reveal.END):
    rules = assignments.Rules(clock.now() + 3600, reveal=reveal)
    return assignments.assign(school_class, "state-quiz", QuizSettings(), rules)


@pytest.mark.parametrize(("halves", "points", "percent"), [(0, 0, 0), (17, 8.5, 85), (20, 10, 100)])
def test_a_total_reads_as_a_score_and_replaces_the_last(school_class, halves, points, percent):
    session, student = assigned(school_class), school_class.students[0]
    with write_transaction():
        totals.store(session.id, student.id, 3, 12)
        totals.store(session.id, student.id, halves, 10)
    ((key, score),) = totals.scores().items()
    assert key == (session.id, student.id)
    assert (score.points, score.asked, score.percent) == (points, 10, percent)


def test_a_total_is_withheld_from_its_student_until_the_answers_are_shown(school_class):
    session, student = assigned(school_class, Reveal.LATER), school_class.students[0]
    with write_transaction():
        totals.store(session.id, student.id, 4, 10)
    assert totals.of_student(student.id) == {}
    assert totals.of_student(student.id, for_teacher=True)[session.id].points == 2
    with write_transaction():
        session.due_at = clock.now()
    assert totals.of_student(student.id)[session.id].points == 2
