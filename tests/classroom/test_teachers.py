"""The teacher's account and saved sets of states."""

from functools import partial

import pytest

from quizapp.core import clock, sign_ins
from quizapp.core.models import Teacher
from quizapp.features.accounts import operations as teachers
from quizapp.features.state_sets import operations as state_sets
from tests.classroom.school import PASSWORD, TEACHER, at_once, count, everything
from tests.lessons.refusals import refused


def test_only_one_of_those_who_race_to_set_up_becomes_the_teacher(empty_app):
    assert not teachers.any_exist()
    jobs = [partial(teachers.create_first, name, PASSWORD) for name in ("Ann", "Bo", "Cy")]
    assert at_once(empty_app, jobs).count("setup_done") == 2
    assert count(Teacher) == 1


@pytest.mark.parametrize(
    ("name", "password", "code"),
    [(" ", PASSWORD, "name_empty"), *(("Ann", "x" * n, "password_length") for n in (7, 201))],
    ids=["no name", "short", "long"],
)
def test_a_bad_name_or_password_makes_no_account(empty_app, name, password, code):
    with refused(code):
        teachers.create_first(name, password)
    assert not teachers.any_exist()


def test_a_teacher_signs_in_without_the_accents_or_dots_of_their_name(teacher):
    assert sign_ins.find(teachers.sign_in("ms munoz", PASSWORD)).teacher is teacher


def test_neither_the_password_nor_a_token_is_stored(teacher):
    token = teachers.sign_in(TEACHER, PASSWORD)
    stored = repr(everything())
    assert TEACHER in stored
    assert PASSWORD not in stored
    assert token not in stored


@pytest.mark.parametrize(("name", "password"), [(TEACHER, "wrong"), ("Nobody", PASSWORD), ("", "")])
def test_a_wrong_name_and_a_wrong_password_get_the_same_refusal(app, name, password):
    with refused("wrong_password"):
        teachers.sign_in(name, password)


def test_wrong_passwords_lock_the_account_for_a_while(teacher):
    for code in ["wrong_password"] * (sign_ins.MAX_WRONG_TRIES - 1) + ["teacher_locked"]:
        with refused(code):
            teachers.sign_in(TEACHER, "wrong")
    with refused("teacher_locked"):
        teachers.sign_in(TEACHER, PASSWORD)
    with clock.shifted(sign_ins.LOCK_SECONDS):
        assert sign_ins.find(teachers.sign_in(TEACHER, PASSWORD))


def test_a_new_password_signs_every_browser_out(teacher):
    token = sign_ins.start(teacher)
    teachers.reset_password(teacher, "a new password")
    assert sign_ins.find(token) is None
    with refused("wrong_password"):
        teachers.sign_in(TEACHER, PASSWORD)
    assert sign_ins.find(teachers.sign_in(TEACHER, "a new password"))


def test_the_old_password_fails_when_the_reset_comes_during_the_sign_in(app, teacher):
    with app.app_context():  # Another request, after this one has read the teacher.
        teachers.reset_password(teachers.find(TEACHER), "a new password")
    with refused("wrong_password"):
        teachers.sign_in(TEACHER, PASSWORD)


def test_a_set_of_states_can_be_saved_changed_and_deleted(teacher):
    saved = state_sets.save(teacher, "Week 1", ["TX", "OH", "TX"], None)
    assert [(s.name, s.postals) for s in teacher.state_sets] == [("Week 1", "OH TX")]
    state_sets.save(teacher, "WEEK 1", ["ME"], saved)
    assert [(s.name, s.postals) for s in teacher.state_sets] == [("WEEK 1", "ME")]
    state_sets.delete(saved)
    assert teacher.state_sets == []


@pytest.mark.parametrize(
    ("name", "postals", "code"),
    [
        ("Week 2", [], "no_states"),
        ("Week 2", ["OH", "DC"], "no_states"),
        ("", ["OH"], "name_empty"),
        ("week 1", ["OH"], "set_name_taken"),
    ],
)
def test_a_bad_set_of_states_is_refused(teacher, name, postals, code):
    state_sets.save(teacher, "Week 1", ["TX"], None)
    before = everything()
    with refused(code):
        state_sets.save(teacher, name, postals, None)
    assert everything() == before
