"""Marks, corrections, scores and standings."""

import pytest
from sqlalchemy import select

from quizapp.core import clock, rosters
from quizapp.core.database import db
from quizapp.core.marks import Score
from quizapp.core.models import Correction, Mark
from quizapp.core.names import Name
from quizapp.features.classes import operations as classes
from quizapp.features.results import operations as results
from quizapp.features.roster_import import operations as roster_import
from tests.support.classroom import Quiz, count, everything
from tests.support.fixtures.operations import *  # noqa: F403


@pytest.fixture
def played(school_class, ava, jose):
    """Ava: right, right, wrong. José: away, unanswered, right. Linh never came."""
    quiz = Quiz(school_class, count=3).begin(ava)
    quiz.answer(ava, quiz.key)
    quiz.teacher("reveal", "next")
    quiz.answer(ava, quiz.key)
    quiz.calls_in(jose)
    quiz.teacher("reveal", "next")
    quiz.answer(ava, "Atlantis")
    quiz.answer(jose, quiz.key)
    quiz.teacher("reveal", "next")
    return quiz


def sheet(quiz):
    students = results.of_session(quiz.session).students
    return {s.name.split()[0]: [line.verdict for line in s.lines] for s in students}


def test_each_students_result_goes_question_by_question(played):
    assert sheet(played) == {
        "José": ["away", "unanswered", "right"],
        "Ava": ["right", "right", "wrong"],
        "Linh": ["away", "away", "away"],
    }


def test_a_score_is_right_out_of_asked_and_time_away_does_not_count(played):
    result = results.of_session(played.session)
    assert [(s.score.right, s.score.asked, s.away, s.score.percent) for s in result.students] == [
        (1, 2, 1, 50),
        (2, 3, 0, 67),
        (0, 0, 3, None),
    ]
    assert [item.score for item in result.items] == [Score(1, 0, 0), Score(1, 0, 1), Score(1, 1, 0)]
    assert result.score == Score(3, 1, 1)


def test_half_a_percent_rounds_up():
    assert Score(1, 7, 0).percent == 13


def test_a_mark_says_who_was_asked_what_and_how(played, ava):
    mark = db.session.scalar(select(Mark).filter_by(student_id=ava.id, item=3))
    question = played.shared.question(3)
    assert (mark.source, mark.postal) == ("quiz", question.postal)
    assert (mark.skill, mark.way) == ("capital", "typed")
    line = results.of_session(played.session).of(ava.id).lines[2]
    assert (line.item.question, line.given) == (question, "Atlantis")


def test_an_open_question_shows_in_no_result(quiz, ava):
    quiz.answer(ava, quiz.key)
    mine = results.of_session(quiz.session).of(ava.id)
    assert (mine.lines, mine.points, results.of_student(ava)) == ((), 0, [])


def test_a_student_who_went_quiet_before_the_reveal_is_away(quiz, ava, jose):
    quiz.calls_in(ava)
    with clock.shifted(60):
        quiz.calls_in(jose)
        quiz.teacher("reveal")
    assert (sheet(quiz)["Ava"], sheet(quiz)["José"]) == (["away"], ["unanswered"])


def test_a_correction_is_a_row_of_its_own_and_the_latest_stands(played):
    marked = everything()["marks"]
    played.review(3, "accept", "Atlantis")
    assert sheet(played)["Ava"][2] == "right"
    played.review(3, "unaccept", "atlantis")
    assert sheet(played)["Ava"][2] == "wrong"
    assert everything()["marks"] == marked
    assert count(Correction) == 2


def test_a_thrown_out_question_leaves_every_score_until_it_is_put_back(played):
    before = results.of_session(played.session)
    played.review(2, "throw_out")
    assert {verdicts[1] for verdicts in sheet(played).values()} == {"thrown_out"}
    assert results.of_session(played.session).score == Score(2, 1, 0)
    played.review(2, "put_back")
    assert results.of_session(played.session) == before


def test_the_stored_score_is_the_one_on_the_students_own_screen(played, ava, jose):
    played.review(3, "accept", "Atlantis")
    played.review(1, "throw_out")
    result = results.of_session(played.session)
    stored = [(result.of(s.id).score.right, result.of(s.id).score.asked) for s in (ava, jose)]
    assert stored == [(played.view(n).right, played.view(n).asked) for n in (0, 1)]
    assert stored == [(2, 2), (1, 2)]


def test_a_removed_student_is_left_out_but_keeps_their_marks(played, school_class, ava, jose):
    before = results.of_session(played.session)
    classes.remove_student(ava)
    without = results.of_session(played.session)
    assert (without.of(ava.id), without.removed, without.score) == (None, 1, Score(1, 0, 1))
    assert results.of_class(school_class) == [(played.session, without.score)]
    assert without.of(jose.id).points == 1
    rosters.restore_student(ava)
    assert results.of_session(played.session) == before


def test_history_is_newest_first_and_keeps_sessions_and_classes_apart(
    teacher, school_class, played, ava, jose
):
    other = Quiz(roster_import.create_class(teacher, "Room 13", [Name("Noah")])).begin()
    other.answer(other.session.school_class.students[0], other.key)
    other.teacher("end")
    Quiz(school_class).teacher("end")
    latest = Quiz(school_class).begin()
    latest.answer(ava, "Atlantis")
    latest.teacher("end")
    latest.review(1, "accept", "Atlantis")
    assert results.of_class(school_class) == [
        (latest.session, Score(1, 0, 0)),
        (played.session, Score(3, 1, 1)),
    ]
    assert results.of_student(jose) == [(played.session, Score(1, 0, 1))]
