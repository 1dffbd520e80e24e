"""The ways in for a student, and the ways out."""

from functools import partial

import pytest

from quizapp.core import clock, secret_pictures, sign_ins
from quizapp.core.database import db
from quizapp.core.models import JoinRequest, SignIn, Student
from quizapp.features.classes import operations as classes
from quizapp.features.joining import operations as joining
from quizapp.features.roster_import import operations as roster_import
from quizapp.live import sessions
from quizapp.paths import DATA
from tests.classroom.school import Quiz, at_once, count, everything
from tests.lessons.refusals import refused

TRIES = sign_ins.MAX_WRONG_TRIES


def backwards(student):
    return " ".join(reversed(student.secret.split()))


def miss(student, times):
    for _ in range(times):
        with refused("wrong_secret"):
            joining.by_secret(student, backwards(student))


def lock_out(student):
    miss(student, TRIES - 1)
    with refused("student_locked"):
        joining.by_secret(student, backwards(student))


def gets_in(student):
    return sign_ins.find(joining.by_secret(student, student.secret)).student is student


def test_every_picture_of_a_secret_has_a_file():
    assert set(secret_pictures.PICTURES) <= {
        path.stem for path in (DATA / "pictures").glob("*.svg")
    }


def test_the_right_pictures_sign_in_only_in_the_right_order(ava):
    miss(ava, 1)
    assert gets_in(ava)


@pytest.mark.parametrize("tapped", ["", "cat dog", "cat dog fish frog", "cat dog é", "cat  dog"])
def test_an_incomplete_secret_costs_no_try(ava, tapped):
    with refused("secret_incomplete"):
        joining.by_secret(ava, tapped)
    assert ava.wrong_tries == 0


def test_a_lock_out_refuses_even_the_right_pictures_until_it_expires(ava):
    lock_out(ava)
    with clock.shifted(sign_ins.LOCK_SECONDS - 110), refused("student_locked") as caught:
        joining.by_secret(ava, ava.secret)
    assert caught.value.values == {"minutes": 2}
    with clock.shifted(sign_ins.LOCK_SECONDS):
        miss(ava, TRIES - 1)
        assert gets_in(ava)


def test_a_lock_out_spares_signed_in_devices_and_classmates(ava, jose):
    token = joining.by_secret(ava, ava.secret)
    lock_out(ava)
    assert sign_ins.find(token).student is ava
    assert gets_in(jose)


def test_getting_in_clears_the_wrong_tries(ava):
    for _ in range(2):
        miss(ava, TRIES - 1)
        assert gets_in(ava)


def test_guesses_sent_together_get_no_more_tries(app, ava):
    def guess(student_id, secret):
        return joining.by_secret(db.session.get(Student, student_id), secret)

    codes = at_once(app, [partial(guess, ava.id, backwards(ava))] * 12)
    assert sorted(codes) == ["student_locked"] * (13 - TRIES) + ["wrong_secret"] * (TRIES - 1)


def test_the_teacher_can_unlock(ava):
    lock_out(ava)
    sign_ins.unlock(ava)
    assert gets_in(ava)


def test_a_reset_unlocks_and_shuts_out_whoever_knew_the_old_pictures(ava):
    old, token = ava.secret, joining.by_secret(ava, ava.secret)
    lock_out(ava)
    classes.reset_secret(ava)
    assert sign_ins.find(token) is None
    with refused("wrong_secret"):
        joining.by_secret(ava, old)
    assert gets_in(ava)


def meanwhile(app, operation, student):
    """The teacher acts in another request, after this one has read the student."""
    student_id = student.id
    with app.app_context():
        operation(db.session.get(Student, student_id))


def test_old_pictures_fail_when_the_reset_comes_during_the_sign_in(app, ava):
    old = ava.secret
    meanwhile(app, classes.reset_secret, ava)
    with refused("wrong_secret"):
        joining.by_secret(ava, old)


def test_a_student_removed_during_the_sign_in_does_not_get_in(app, school_class, ava):
    Quiz(school_class, name_only=True)
    secret = ava.secret
    meanwhile(app, classes.remove_student, ava)
    for way_in in (partial(joining.by_secret, ava, secret), partial(joining.by_name, ava)):
        with refused("not_found"):
            way_in()
    assert count(SignIn) == 0


def test_signing_out_revokes_that_device_alone(ava):
    tokens = [joining.by_secret(ava, ava.secret) for _ in range(2)]
    sign_ins.end(tokens[0])
    assert [bool(sign_ins.find(token)) for token in tokens] == [False, True]


def test_a_sign_in_does_not_last_until_the_next_school_day(ava):
    token = joining.by_secret(ava, ava.secret)
    with clock.shifted(7 * 3600):
        assert sign_ins.find(token)
    with clock.shifted(16 * 3600):
        assert sign_ins.find(token) is None


def test_a_made_up_token_or_a_stored_hash_signs_nobody_in(ava):
    stored = sign_ins.find(sign_ins.start(ava)).token_hash
    assert [sign_ins.find(token) for token in (None, "", "é", stored)] == [None] * 4


def test_a_name_alone_works_only_while_the_teacher_allows_it(school_class, ava, jose):
    with refused("needs_secret"):
        joining.by_name(ava)
    quiz = Quiz(school_class, name_only=True)
    token = joining.by_name(ava)
    sessions.allow_name_only(quiz.session, False)
    with refused("needs_secret"):
        joining.by_name(jose)
    assert sign_ins.find(token).only_session_id == quiz.session.id


def test_a_name_that_is_playing_needs_its_pictures_until_that_device_goes_quiet(school_class, ava):
    Quiz(school_class, name_only=True).calls_in(ava)
    with refused("name_in_use"):
        joining.by_name(ava)
    with clock.shifted(60):
        assert sign_ins.find(joining.by_name(ava))


def test_a_sign_in_by_name_ends_soon_after_its_session(school_class, ava, jose):
    quiz = Quiz(school_class, name_only=True)
    by_name, by_secret = joining.by_name(ava), joining.by_secret(jose, jose.secret)
    quiz.teacher("end")
    assert sign_ins.find(by_name)
    with clock.shifted(sessions.NAME_ONLY_GRACE_SECONDS):
        assert sign_ins.find(by_name) is None
        assert sign_ins.find(by_secret)


def test_a_sign_in_by_name_carries_only_into_a_session_that_allows_it(school_class, ava):
    quiz = Quiz(school_class, name_only=True)
    token = joining.by_name(ava)
    quiz.teacher("end")
    second = Quiz(school_class, name_only=True)
    assert sign_ins.find(token).only_session_id == second.session.id
    second.teacher("end")
    Quiz(school_class, name_only=False)
    assert sign_ins.find(token) is None


def test_ending_yesterdays_session_does_not_revive_its_sign_ins(school_class, ava):
    quiz = Quiz(school_class, name_only=True)
    token = joining.by_name(ava)
    with clock.shifted(24 * 3600):
        quiz.teacher("end")
        assert sign_ins.find(token) is None


@pytest.fixture
def open_class(school_class):
    joining.take_requests(school_class, True)
    return school_class


def test_a_request_becomes_a_sign_in_under_the_name_that_the_teacher_gives(open_class):
    token = joining.ask_to_join(open_class, "noah the great", None)
    assert sign_ins.find(token) is None
    joining.admit(open_class, joining.find_request(token).id, "Noah Kim")
    sign_in = sign_ins.find(token)
    assert (sign_in.student.name, sign_in.shows_secret) == ("Noah Kim", True)
    joining.secret_was_seen(sign_in)
    assert not sign_ins.find(token).shows_secret


def test_a_double_tap_on_admit_makes_one_student(open_class):
    request_id = joining.find_request(joining.ask_to_join(open_class, "Noah", None)).id
    joining.admit(open_class, request_id, "Noah")
    with refused("request_gone"):
        joining.admit(open_class, request_id, "Noah")
    assert count(Student) == 4


def test_a_declined_request_leaves_nothing_behind(open_class):
    before = everything()
    token = joining.ask_to_join(open_class, "Noah", None)
    joining.decline(open_class, joining.find_request(token).id)
    assert everything() == before


def test_a_request_cannot_be_admitted_to_another_class(teacher, open_class):
    token = joining.ask_to_join(open_class, "Noah", None)
    other = roster_import.create_class(teacher, "Room 13", [])
    with refused("request_gone"):
        joining.admit(other, joining.find_request(token).id, "Noah")


def test_asking_again_replaces_only_a_request_under_the_same_name(open_class):
    token = joining.ask_to_join(open_class, "Mia", None)
    token = joining.ask_to_join(open_class, "noah", token)
    token = joining.ask_to_join(open_class, "Noah", token)
    with refused("name_on_list"):
        joining.ask_to_join(open_class, "jose alvarez", token)
    assert [request.name for request in open_class.requests] == ["Mia", "Noah"]


def test_a_closed_class_takes_no_requests(school_class):
    with refused("requests_closed"):
        joining.ask_to_join(school_class, "Noah", None)


def test_waiting_requests_are_limited(open_class, monkeypatch):
    monkeypatch.setattr(joining, "MAX_REQUESTS", 1)
    joining.ask_to_join(open_class, "Noah", None)
    with refused("too_many_requests"):
        joining.ask_to_join(open_class, "Mia", None)
    assert count(JoinRequest) == 1
