"""Opening and closing sessions, seats, and who is here."""

from functools import partial

from quizapp.core import clock
from quizapp.core.database import db
from quizapp.core.models import ClassSession, SchoolClass, Student
from quizapp.core.names import Name
from quizapp.features.roster_import import operations as roster_import
from quizapp.live import open_questions, seating, sessions
from quizapp.live.presence import AWAY_AFTER_SECONDS, activity
from tests.classroom.school import Quiz, at_once, count
from tests.lessons.refusals import refused


def test_a_double_tap_on_start_opens_one_session(app, school_class):
    def start(class_id):
        return Quiz(db.session.get(SchoolClass, class_id)).id

    assert at_once(app, [partial(start, school_class.id)] * 4).count("session_running") == 3
    assert count(ClassSession) == 1


def test_ending_a_quiz_frees_the_class_for_another_with_other_questions(school_class, quiz):
    quiz.teacher("end")
    assert sessions.live(school_class.id) is None
    second = Quiz(school_class)
    assert sessions.history(school_class) == [second.session, quiz.session]
    assert second.shared.questions != quiz.shared.questions


def test_bad_settings_open_no_session(school_class):
    with refused("question_count"):
        Quiz(school_class, count=0)
    assert count(ClassSession) == 0


def test_students_who_arrive_together_on_several_devices_get_one_seat_each(app, school_class):
    def arrive(session_id, student_id):
        session, student = (
            db.session.get(ClassSession, session_id),
            db.session.get(Student, student_id),
        )
        return student_id, seating.take_seat(session, student).number

    session_id = Quiz(school_class).session.id
    seats = set(
        at_once(app, [partial(arrive, session_id, s.id) for s in school_class.students] * 4)
    )
    assert sorted(number for _, number in seats) == [0, 1, 2]


def test_after_the_end_a_player_keeps_their_seat_and_nobody_new_gets_one(school_class, ava, jose):
    quiz = Quiz(school_class).begin(ava)
    quiz.teacher("end")
    assert seating.take_seat(quiz.session, ava).number == 0
    with refused("over"):
        seating.take_seat(quiz.session, jose)


def test_c2_facts_are_hidden_from_the_whole_class_while_a_question_is_open(
    teacher, school_class, ava, jose
):
    (outsider,) = roster_import.create_class(teacher, "Room 13", [Name("Noah")]).students
    quiz = Quiz(school_class).begin(ava)
    assert [open_questions.facts_are_hidden(s) for s in (ava, jose, outsider)] == [
        True,
        True,
        False,
    ]
    quiz.teacher("reveal")
    assert not open_questions.facts_are_hidden(ava)


def test_a_seat_is_here_until_it_leaves_or_goes_quiet(quiz, ava, jose):
    quiz.calls_in(ava)
    quiz.calls_in(jose)
    activity().left(quiz.id, 1)
    assert set(activity().here(quiz.id)) == {0}
    with clock.shifted(AWAY_AFTER_SECONDS):
        assert activity().here(quiz.id) == {}


def test_the_clock_never_repeats_even_when_the_machines_stands_still(monkeypatch):
    monkeypatch.setattr(clock.time, "time", lambda: 1000.0)
    monkeypatch.setattr(clock, "_latest", 0.0)
    assert clock.now() < clock.now() < clock.now()
