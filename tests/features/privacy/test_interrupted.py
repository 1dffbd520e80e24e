"""A deletion or a merge is over for its users at once, takes short turns, and survives a kill."""

from itertools import pairwise

import pytest

from quizapp.core import clock, marks, rosters
from quizapp.core.database import db, write_transaction
from quizapp.core.models import Mark, Match, Teacher
from quizapp.features.accounts import staff
from quizapp.features.album import cards
from quizapp.features.merging import operations as merging
from quizapp.features.privacy import cleaning, purging, retention
from quizapp.features.privacy import operations as erasing
from quizapp.lessons.interface import Refusal
from quizapp.live import sessions
from tests.support.classroom import Quiz, everything
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.history import CLASSMATES_ANSWER, TRACES, History, traces_in_files
from tests.support.interruptions import killed_after_hiding, restarts

pytestmark = pytest.mark.slow


def played(school_class, *students):
    quiz = Quiz(school_class).begin()
    for student in students:
        quiz.answer(student, quiz.key)
    quiz.teacher("reveal", "end")


def counted():
    return marks.for_teacher(excused=True, every_attempt=True).scores(Mark.student_id)


@pytest.mark.parametrize("what", ["student", "class"])
def test_it_is_gone_at_once_and_restarts_finish_it(teacher, school_class, what, monkeypatch):
    monkeypatch.setattr(sessions, "new_seed", lambda: "fifty")
    monkeypatch.setattr(purging, "_ROWS_AT_ONCE", 5)
    student, code, class_id = History(school_class).student, school_class.code, school_class.id
    student_id, expected = student.id, counted()
    with killed_after_hiding():
        if what == "student":
            assert not erasing.delete_student(student)
            assert student not in school_class.students
            del expected[student_id,]
        else:
            assert not erasing.delete_class(school_class, "Room 12")
            assert (teacher.taught, rosters.find_by_code(code)) == ([], None)
            assert sessions.live(class_id) is None
            expected = {}
    assert not teacher.teaches(student.school_class)
    assert student_id not in {row.student_id for row in everything()["sign_ins"]}

    stored = [len(everything()["marks"])]
    for _ in restarts():
        assert counted() == expected
        assert cleaning.is_owed()
        stored.append(db.session.query(Mark).count())
    assert 0 < max(before - after for before, after in pairwise(stored)) <= 5
    assert cleaning.scrub_owed()
    left = {CLASSMATES_ANSWER} if what == "student" else set()
    assert traces_in_files((*TRACES, CLASSMATES_ANSWER)) == left
    assert not cleaning.is_owed()


def test_an_album_is_the_same_at_every_turn_of_deleting_old_results(teacher, school_class, ava):
    with clock.shifted(-400 * 24 * 3600):
        played(school_class, ava)
    album = cards.of_student(ava)
    with killed_after_hiding():
        retention.delete_overdue(teacher, retention.overdue(teacher).fingerprint)
    assert (retention.any_overdue(teacher), counted(), cards.of_student(ava)) == (False, {}, album)
    assert {cards.of_student(ava) == album for _ in restarts()} == {True}
    assert (album.right, everything()["sessions"]) == (1, [])


def test_old_results_that_are_used_while_their_cards_are_read_stay(
    teacher, school_class, ava, monkeypatch
):
    with clock.shifted(-400 * 24 * 3600):
        played(school_class, ava)

    def marked_meanwhile(_session_ids):
        copy = everything()["marks"][0]._asdict() | {"id": None, "item": 9, "at": clock.now()}
        with write_transaction():
            db.session.add(Mark(**copy))
        return {}

    monkeypatch.setattr(cards, "won_in", marked_meanwhile)
    with pytest.raises(Refusal, match="old_results_in_use"):
        retention.delete_overdue(teacher, retention.overdue(teacher).fingerprint)
    assert db.session.query(Match).count() == 1


def test_restarts_finish_a_merge_and_lose_no_mark(school_class, ava, jose, monkeypatch):
    monkeypatch.setattr(merging, "_SESSIONS_AT_ONCE", 1)
    played(school_class, jose)
    played(school_class, ava, jose)
    before, duplicate_id = len(everything()["marks"]), jose.id
    with killed_after_hiding():
        merging.merge(ava, jose)
    assert jose not in school_class.students
    assert {db.session.query(Mark).count() for _ in restarts()} == {before}
    assert counted()[ava.id,].right == 2
    assert duplicate_id not in [row.id for row in everything()["students"]]
    assert cleaning.is_owed()


def test_deleting_a_student_during_their_merge_takes_the_duplicate(school_class, ava, jose, linh):
    played(school_class, ava, jose, linh)
    with killed_after_hiding():
        merging.merge(ava, jose)
        erasing.delete_student(ava)
    list(restarts())
    assert [row.id for row in everything()["students"]] == [linh.id]
    assert {row.student_id for row in everything()["marks"]} == {linh.id}


def test_a_teacher_can_be_removed_while_their_class_is_being_deleted(teacher, school_class):
    with write_transaction():
        db.session.add(admin := Teacher(name="Lee", login="lee", password_hash="", is_admin=True))
    with killed_after_hiding():
        erasing.delete_class(school_class, "Room 12")
    staff.remove(admin, teacher, None)
    assert (staff.class_counts(), len(everything()["owed_scrubs"])) == ({admin: 0}, 1)
    list(restarts())
    assert everything()["classes"] == []
