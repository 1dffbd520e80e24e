"""A quiz that is asked aloud."""

import pytest

from quizapp.lessons.interface import CLOCK_PROMPT, TIME_OUT, AnswerMode, Refusal, Role, Verdict
from tests.lessons.quiz.table import CAPITALS, STATE_QUIZ, Table

RIGHT, WRONG, AWAY = Verdict.RIGHT, Verdict.WRONG, Verdict.AWAY


def revealed(absent=(), **settings):
    table = Table(aloud=True, **settings)
    attend(table, "absent", *absent)
    table.teacher("next", "reveal")
    return table


def attend(table, action, *seats):
    for seat in seats:
        table.send(Role.TEACHER, "attendance", action, str(seat))


def tap(table, *seats):
    for seat in seats:
        table.review(1, "tap", str(seat))


@pytest.mark.parametrize(("onward", "count"), [("next", 2), ("next", 1), ("end", 2)])
def test_the_tapped_are_right_the_rest_missed_and_the_absent_unmarked(onward, count):
    table = revealed(absent=[2], count=count)
    tap(table, 0, 1)
    table.review(1, "untap", "1")
    assert table.marks == {}
    assert table.teacher(onward).remarks == ()
    assert table.verdicts() == {0: RIGHT, 1: WRONG}
    assert table.points == {0: 1, 1: 0, 2: 0}


def test_an_absent_student_cannot_be_tapped():
    with pytest.raises(Refusal, match="not_offered"):
        tap(revealed(absent=[2]), 2)


@pytest.mark.parametrize("actions", [(), ("everyone", "clear"), ("nobody", "clear")])
def test_a_question_with_no_taps_counts_for_nobody_until_it_is_filled_in(actions):
    table = revealed()
    for action in actions:
        table.review(1, action)
    table.teacher("end")
    assert table.marks == {}
    tap(table, 1)
    assert table.verdicts() == {0: WRONG, 1: RIGHT, 2: WRONG}
    table.review(1, "untap", "1")
    assert set(table.verdicts().values()) == {AWAY}


def test_only_the_teachers_word_makes_everyone_miss():
    table = revealed()
    table.review(1, "nobody")
    table.teacher("next")
    assert table.verdicts() == {0: WRONG, 1: WRONG, 2: WRONG}


def test_everyone_leaves_out_a_student_who_turns_out_to_be_absent():
    table = revealed()
    table.review(1, "everyone")
    table.review(1, "untap", "1")
    attend(table, "absent", 2)
    table.teacher("next")
    assert table.verdicts() == {0: RIGHT, 1: WRONG}


def test_coming_or_going_after_the_reveal_costs_nothing():
    table = revealed(absent=[2])
    tap(table, 0)
    attend(table, "absent", 0, 1)
    attend(table, "present", 2)
    table.teacher("next", "reveal")
    table.review(2, "nobody")
    table.teacher("next")
    assert table.marks == {(0, 1): RIGHT, (2, 2): WRONG}


def test_q3_in_a_race_the_first_name_tapped_wins_the_card():
    table = revealed(race=True)
    table.review(1, "everyone")
    assert table.points == {0: 0, 1: 0, 2: 0}
    table.review(1, "clear")
    tap(table, 2, 1)
    table.review(1, "everyone")
    assert table.points == {0: 0, 1: 0, 2: 1}
    table.review(1, "untap", "2")
    assert table.points == {0: 0, 1: 1, 2: 0}


def test_a_question_can_be_thrown_out_before_its_marks_exist_and_put_back():
    table = revealed()
    tap(table, 0)
    table.review(1, "throw_out")
    table.teacher("next", "skip")
    assert set(table.marks.values()) == {Verdict.THROWN_OUT}
    table.review(1, "put_back")
    assert table.marks == {(0, 1): RIGHT, (1, 1): WRONG, (2, 1): WRONG}


def test_the_timer_reveals_and_marks_nobody():
    table = Table(aloud=True, seconds=10)
    table.teacher("next")
    assert table.send(Role.CLOCK, CLOCK_PROMPT, TIME_OUT).marks == ()
    assert table.view(Role.PROJECTOR).sheet.seats == {0, 1, 2}


@pytest.mark.parametrize("key", [STATE_QUIZ, CAPITALS])
@pytest.mark.parametrize("way", [AnswerMode.CHOICE, AnswerMode.MAP, AnswerMode.TYPED])
def test_q5_every_question_can_be_answered_from_the_board(key, way):
    for question in Table(key, aloud=True, way=way, count=50).quiz.questions:
        assert question.way is AnswerMode.ALOUD
        assert question.code != "find"
        assert bool(question.choices) == (way is AnswerMode.CHOICE or question.code == "products")


def test_c2_a_seat_is_asked_nothing_and_shown_nothing():
    views = []
    for seed in (1, 2):
        table = Table(aloud=True, seed=seed)
        for action in ("next", "reveal"):
            table.teacher(action)
            assert table.lesson.prompts(table.state, 0) == ()
            views.append(table.view(0))
    assert views[:2] == views[2:]


def test_forgetting_a_student_leaves_the_others_marks_standing():
    table = revealed(race=True)
    tap(table, 0)
    table.teacher("next")
    table.state = table.lesson.forget(table.state, 0).after(table.state)
    (review,) = table.view(Role.TEACHER).reviews
    assert review.sheet.seats == {1, 2}
    assert table.points == {0: 0, 1: 0, 2: 0}
    assert (review.right, review.asked) == (0, 2)
