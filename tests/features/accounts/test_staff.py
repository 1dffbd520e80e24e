"""Inviting teachers, resetting their passwords, and removing them."""

from functools import partial

import pytest

from quizapp.core import clock, question_bank, sign_ins
from quizapp.core.database import db
from quizapp.core.models import Teacher
from quizapp.features.accounts import operations as teachers
from quizapp.features.accounts import staff
from quizapp.features.questions import operations as own_questions
from quizapp.features.state_sets import operations as state_sets
from quizapp.lesson_ui.quiz import saved_quizzes
from quizapp.lessons.quiz.settings import QuizSettings
from tests.lessons.refusals import refused
from tests.support.classroom import PASSWORD, TEACHER, at_once, count, everything
from tests.support.fixtures.operations import *  # noqa: F403

NEW_PASSWORD = "a brand new one"
HOUR = 3600


@pytest.fixture
def lee(teacher):
    return teachers.add("Mr. Lee", teacher.password_hash)


@pytest.fixture
def lee_as_admin(teacher, lee):
    staff.set_admin(teacher, lee, True)
    return lee


def test_the_first_teacher_is_the_administrator_and_an_invited_one_is_not(teacher):
    invited = staff.use_link(staff.invite(teacher, "Lee"), "Mr. Lee", NEW_PASSWORD)
    assert (teacher.is_admin, invited.is_admin) == (True, False)
    assert sign_ins.find(teachers.sign_in("mr lee", NEW_PASSWORD)).teacher is invited


def test_of_those_who_race_for_one_invitation_only_one_gets_an_account(app, teacher):
    token = staff.invite(teacher, "Lee")
    assert token not in repr(everything())
    jobs = [partial(staff.use_link, token, name, PASSWORD) for name in ("Ann", "Bo", "Cy")]
    assert at_once(app, jobs).count("link_spent") == 2
    assert count(Teacher) == 2


@pytest.mark.parametrize(
    ("name", "password", "code"),
    [
        ("ms munoz", PASSWORD, "teacher_name_taken"),
        (" ", PASSWORD, "name_empty"),
        ("Lee", "short", "password_length"),
    ],
)
def test_a_slip_does_not_spend_an_invitation(teacher, name, password, code):
    token, before = staff.invite(teacher, "Lee"), everything()
    with refused(code):
        staff.use_link(token, name, password)
    assert everything() == before


def test_an_invitation_lasts_a_week_and_a_reset_link_a_day(teacher, lee):
    for token, hours in (
        (staff.invite(teacher, "Kim"), 168),
        (staff.offer_reset(teacher, lee), 24),
    ):
        with clock.shifted(hours * HOUR - 600):
            link = staff.link_for(token)
        with clock.shifted(hours * HOUR + 1), refused("link_spent"):
            assert link not in staff.open_links()
            staff.use_link(token, "Kim", PASSWORD)


def test_a_withdrawn_link_and_a_replaced_one_are_spent(teacher, lee):
    withdrawn, replaced = staff.invite(teacher, "Kim"), staff.offer_reset(teacher, lee)
    staff.withdraw(staff.link_for(withdrawn))
    staff.offer_reset(teacher, lee)
    for token in (withdrawn, replaced):
        with refused("link_spent"):
            staff.link_for(token)


def test_a_reset_link_changes_only_the_password_and_only_once_it_is_used(teacher, lee):
    token = staff.offer_reset(teacher, lee)
    old_browser = teachers.sign_in("Mr. Lee", PASSWORD)
    assert staff.use_link(token, "Somebody Else", NEW_PASSWORD) is lee
    assert sign_ins.find(old_browser) is None
    assert sign_ins.find(teachers.sign_in("Mr. Lee", NEW_PASSWORD)).teacher is lee
    with refused("link_spent"):
        staff.use_link(token, "", PASSWORD)


@pytest.mark.parametrize("how", ["removed", "demoted"])
def test_an_administrators_links_end_with_their_office(teacher, lee_as_admin, how):
    staff.invite(lee_as_admin, "Kim")
    staff.offer_reset(lee_as_admin, teacher)
    if how == "removed":
        staff.remove(teacher, lee_as_admin, None)
    else:
        staff.set_admin(teacher, lee_as_admin, False)
    assert staff.open_links() == []


def test_a_removed_teachers_classes_and_sets_go_whole_to_the_heir(teacher, lee_as_admin, quiz, ava):
    for owner, postal in ((teacher, "OH"), (lee_as_admin, "TX")):
        state_sets.save(owner, "Week 1", [postal], None)
    browser = sign_ins.start(teacher)
    staff.offer_reset(lee_as_admin, teacher)
    quiz.answer(ava, "Reno")
    before = everything()
    staff.remove(lee_as_admin, teacher, lee_as_admin)

    changed = {name for name, rows in everything().items() if rows != before[name]}
    of_the_account = {"teachers", "teacher_links", "sign_ins", "owed_scrubs"}
    assert changed == {*of_the_account, "classes", "state_sets"}
    assert (teachers.find(TEACHER), sign_ins.find(browser)) == (None, None)
    assert [c.name for c in lee_as_admin.classes] == ["Room 12"]
    sets = [(s.name, s.postals) for s in lee_as_admin.state_sets]
    assert sets == [("Week 1", "TX"), ("Week 1 (2)", "OH")]
    quiz.teacher("reveal")
    assert [mark.given for mark in everything()["marks"] if mark.student_id == ava.id] == ["Reno"]


def test_removal_knows_of_everything_that_a_teacher_owns(app):
    """A new table fails here until `handover` gives its rows on, or they are meant to go."""
    owned = {
        table.name
        for table in db.metadata.tables.values()
        if any(key.column.table.name == "teachers" for key in table.foreign_keys)
    }
    assert owned == {
        "classes",
        "state_sets",
        "sign_ins",
        "teacher_links",
        "own_questions",
        "saved_quizzes",
        "co_teachers",
        "substitute_links",
    }


def test_a_teacher_with_classes_is_not_removed_without_an_heir(teacher, lee_as_admin, school_class):
    before = everything()
    for heir in (None, teacher):
        with refused("needs_new_owner"):
            staff.remove(lee_as_admin, teacher, heir)
    assert everything() == before


def test_a_teacher_who_has_made_nothing_needs_no_heir(teacher, lee):
    staff.remove(teacher, lee, None)
    assert teachers.all_names() == [TEACHER]


def test_own_questions_need_an_heir_and_stay_with_the_quiz_that_asks_them(teacher, lee):
    for owner, answer in ((teacher, "Nile"), (lee, "Hudson")):
        own_questions.save(owner, own_questions.checked("Rivers", "Which?", answer, (), ()))
        choices = saved_quizzes.Choices(QuizSettings(), ("Rivers",))
        saved_quizzes.save(owner, "state-quiz", "Friday", choices)
    with refused("needs_new_owner"):
        staff.remove(teacher, lee, None)
    staff.remove(teacher, lee, teacher)
    topics = question_bank.by_topic(teacher)
    assert {
        quiz.name: [
            row.written.answer
            for topic in saved_quizzes.choices_of(quiz).topics
            for row in topics[topic]
        ]
        for quiz in saved_quizzes.of_teacher(teacher)
    } == {"Friday": ["Nile"], "Friday (2)": ["Hudson"]}


def test_the_last_administrator_can_neither_leave_nor_step_down(teacher, lee):
    with refused("last_admin"):
        staff.remove(teacher, teacher, lee)
    with refused("last_admin"):
        staff.set_admin(teacher, teacher, False)


def test_two_administrators_who_dismiss_each_other_at_once_leave_one(app, teacher, lee_as_admin):
    def dismiss(*ids):
        staff.set_admin(*(db.session.get_one(Teacher, one) for one in ids), False)

    ids = teacher.id, lee_as_admin.id
    results = at_once(app, [partial(dismiss, *ids), partial(dismiss, *reversed(ids))])
    assert set(results) == {None, "forbidden"}
    assert [row.is_admin for row in everything()["teachers"]].count(True) == 1
