"""The demo's made-up class."""

from dataclasses import astuple
from itertools import count

import pytest

from quizapp.core import clock, question_bank, units
from quizapp.core.database import db
from quizapp.core.models import Mark, Teacher
from quizapp.core.session_kinds import LIVE_QUIZ, MAP_TEST
from quizapp.features.assignments import operations as assignments
from quizapp.features.demo import operations as demo
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.mastery import money_skills
from quizapp.features.mastery import operations as mastery
from quizapp.features.questions import operations as own_questions
from quizapp.features.results import operations as results
from quizapp.lesson_ui.quiz import saved_quizzes
from quizapp.live import sessions
from tests.lessons.refusals import refused
from tests.support.classroom import everything, running
from tests.support.fixtures.operations import *  # noqa: F403

pytestmark = pytest.mark.slow

DAY = 24 * 3600


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    path = tmp_path_factory.mktemp("demo") / "demo.db"
    with running(path), pytest.MonkeyPatch.context() as patch:
        patch.setattr(sessions, "new_seed", map(str, count()).__next__)
        demo.fill()
    return path


@pytest.fixture
def room(filled):
    with running(filled, migrate=False):
        yield db.session.scalar(db.select(Teacher)).classes[0]


def test_the_demo_has_weeks_of_past_work_of_every_kind(room):
    marks = db.session.execute(db.select(Mark.source, Mark.at)).all()
    assert {mark.source for mark in marks} == {
        *["quiz", "game", "paper", "practice", "assignment", "test"]
    }
    ages = [(clock.now() - mark.at) / DAY for mark in marks]
    assert 0 < min(ages) < 7
    assert 18 < max(ages) < 28
    assert sessions.live(room.id) is None


def test_the_demo_is_in_the_middle_of_a_unit_with_a_pre_test_and_a_retake(room):
    assert units.current_step(room) is room.unit_steps[3]
    book = gradebook.of_class(room, gradebook.DateRange())
    tests = {c.session.name: c for c in book.columns if c.session.kind is MAP_TEST}
    pre_test, *weekly = tests.values()
    assert list(tests)[1:] == ["Northeast test", "Southeast test", "Southwest test"]
    assert [column for column in book.columns if column.counts] == weekly
    assert pre_test.total.percent < 40 < 70 < book.total.percent
    retaken = book.columns.index(tests["Southeast test"])
    assert any(len(row.cells[retaken].scored_tries) == 2 for row in book.rows)


def test_the_demos_quizzes_have_mixed_results_and_an_absentee(room):
    quizzes = [s for s in sessions.history(room) if s.kind is LIVE_QUIZ]
    assert len(quizzes) > 5
    for result in map(results.of_session, quizzes):
        assert 50 < result.score.percent < 95
        assert 0 in [found.score.asked for found in result.students]
        assert all(found.points == found.score.right for found in result.students)


def test_the_demo_fills_every_part_of_the_mastery_page(room):
    found = mastery.of_students(room.students, None)
    assert found.next_lesson.is_review
    assert len(found.mix_ups[0].students) >= 5
    assert 1 <= len(found.struggling) <= 6
    assert found.progress[-1].mastered > 5
    assert len(found.quiet) == 1
    money = money_skills.of_students([student.id for student in room.students])
    assert [skill.code for skill in money] == ["pay", "left", "profit"]


def test_the_demos_student_has_an_assignment_to_do_and_one_that_has_closed(room):
    assert [each.past_due for each in assignments.of_class(room.id)] == [True, False]
    (task,) = assignments.open_to(room.students[0])
    assert task.attempts == []
    assert assignments.has_answers(task.session)


def test_the_demos_own_questions_are_valid_and_in_a_saved_quiz(room):
    (saved,) = saved_quizzes.of_teacher(room.teacher)
    assert saved_quizzes.choices_of(saved).topics == tuple(question_bank.by_topic(room.teacher))
    for row in question_bank.of_teacher(room.teacher):
        assert own_questions.checked(row.topic, *astuple(row.written)).written == row.written


def test_the_demo_never_fills_a_database_that_has_a_teacher(school_class):
    before = everything()
    with refused("setup_done"):
        demo.fill()
    assert everything() == before
