"""A button that is pressed several times at once never runs into a constraint."""

from functools import partial

from quizapp.core.database import db
from quizapp.core.models import ClassSession, SignIn, Student, Teacher, TeacherLink
from quizapp.features.accounts import staff
from quizapp.features.practice import operations as practice
from quizapp.features.worksheets import operations as worksheets
from quizapp.live import sessions, shelving
from tests.support.classroom import at_once, count
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.stored_games import Game, class_of


def with_row(act, model, row_id):
    act(db.session.get_one(model, row_id))


def test_a_quiz_gets_one_copy_on_paper(app, quiz):
    quiz.teacher("end")
    press = partial(with_row, worksheets.copy, ClassSession, quiz.session.id)
    assert at_once(app, [press] * 4) == [None] * 4
    assert len(worksheets.of_class(quiz.session.school_class)) == 1


def test_a_student_has_one_unfinished_practice_round(app, ava):
    press = partial(with_row, lambda one: practice.start(SignIn(student=one)), Student, ava.id)
    assert at_once(app, [press] * 4) == [None] * 4
    assert db.session.query(ClassSession).filter_by(owner_id=ava.id, ended_at=None).count() == 1


def test_a_teacher_has_one_link_to_reset_their_password(app, teacher):
    press = partial(with_row, lambda one: staff.offer_reset(one, one), Teacher, teacher.id)
    assert at_once(app, [press] * 4) == [None] * 4
    assert count(TeacherLink) == 1


def test_only_one_of_two_games_is_brought_back(app, teacher):
    school_class, presses = class_of(teacher, 2), []
    for _ in range(2):
        session = Game.opened(school_class).deal(school_class.students).session
        shelving.shelve_game(session)
        presses.append(partial(with_row, shelving.bring_back, ClassSession, session.id))
    assert sorted(map(str, at_once(app, presses * 2))) == ["None"] * 2 + ["session_running"] * 2
    assert sessions.live(school_class.id)
