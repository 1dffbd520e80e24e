"""Typed answers, and the teacher's corrections."""

import pytest

from quizapp.lessons.clues import Fact
from quizapp.lessons.interface import AnswerMode, Role, Verdict
from tests.lessons.quiz.table import STATE_QUIZ, Table, typing_sacramento
from tests.lessons.refusals import refused

RIGHT, WRONG, THROWN_OUT = Verdict.RIGHT, Verdict.WRONG, Verdict.THROWN_OUT


def revealed(*typed, **settings):
    table = typing_sacramento(*typed, **settings)
    table.teacher("reveal")
    return table


def in_seat_order(table):
    return [verdict for _, verdict in sorted(table.verdicts().items())]


def test_spelling_is_forgiven_and_pointed_out_but_another_place_is_wrong():
    table = revealed("sacramento, ca", "Sacremento", "Fresno")
    assert in_seat_order(table) == [RIGHT, RIGHT, WRONG]
    assert [table.view(seat).misspelt for seat in range(3)] == [False, True, False]


def test_when_spelling_counts_a_misspelling_is_wrong_but_case_is_not():
    table = revealed("SACRAMENTO", "Sacremento", spelling_counts=True)
    assert in_seat_order(table) == [RIGHT, WRONG]


def test_the_state_quiz_grades_typing_as_a_state():
    table = Table(STATE_QUIZ, states=("CA",), facts=(Fact.CAPITAL,), way=AnswerMode.TYPED, seats=2)
    table.teacher("next")
    table.answer(0, "Californa")
    table.answer(1, "Sacramento")
    table.teacher("reveal")
    assert in_seat_order(table) == [RIGHT, WRONG]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("", "answer_empty"),
        (" \t\n", "answer_empty"),
        ("?!", "answer_empty"),
        ("\x00\u200b", "answer_empty"),
        ("a" * 61, "answer_too_long"),
    ],
)
def test_an_empty_or_huge_answer_is_refused_and_the_earlier_one_stands(typed, code):
    table = typing_sacramento("Sacramento")
    with refused(code):
        table.answer(0, typed)
    assert table.view(0).given == "Sacramento"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<b>{{ 6*7 }}</b>", "<b>{{ 6*7 }}</b>"),
        ("  San\n José\x00 ", "San José"),
        ("\u200b San \u202e José \x00", "San José"),
    ],
)
def test_an_answer_is_kept_as_one_line_of_visible_text(typed, kept):
    assert typing_sacramento(typed).view(0).given == kept


def test_the_teacher_sees_wrong_answers_grouped_with_the_commonest_first():
    table = revealed("Reno", "Sac Town", "sactown!", "Sacramento")
    (review,) = table.view(Role.TEACHER).reviews
    assert [(typed.text, typed.count) for typed in review.typed] == [("Sac Town", 2), ("Reno", 1)]


def test_accepting_an_answer_re_marks_everyone_who_gave_it():
    table = revealed("Sac Town", "sactown!", "Reno")
    table.review(1, "accept", "Sac Town")
    assert in_seat_order(table) == [RIGHT, RIGHT, WRONG]
    assert table.points == {0: 1, 1: 1, 2: 0}


@pytest.mark.parametrize("typed", ["Sac Town", "Saint Louis", "हिन्दी", "Straße ½"])
def test_any_answer_that_the_teacher_is_shown_can_be_accepted_and_unaccepted(typed):
    table = revealed(typed)
    (shown,) = table.view(Role.TEACHER).reviews[0].typed
    table.review(1, "accept", shown.text)
    assert in_seat_order(table) == [RIGHT]
    table.review(1, "unaccept", shown.key)
    assert in_seat_order(table) == [WRONG]


def test_unaccepting_one_answer_leaves_another_accepted():
    table = revealed("Sac Town", "Sacto")
    table.review(1, "accept", "sactown")
    table.review(1, "accept", "sacto")
    table.review(1, "unaccept", "sactown")
    assert in_seat_order(table) == [WRONG, RIGHT]


@pytest.mark.parametrize("value", ["", "Boise", "Sacramento"])
def test_accepting_what_nobody_was_marked_wrong_for_is_refused(value):
    with refused("nothing_to_accept"):
        revealed("Sacramento", "Reno").review(1, "accept", value)


def test_only_typed_answers_can_be_accepted():
    table = Table()
    table.round(wrong=[0])
    with refused("not_offered"):
        table.review(1, "accept", table.view(0).given)


def test_in_a_race_the_card_follows_an_accepted_earlier_answer():
    table = revealed("Sac Town", "Sacramento", race=True)
    table.review(1, "accept", "sactown")
    assert table.points == {0: 1, 1: 0}
    table.review(1, "unaccept", "sactown")
    assert table.points == {0: 0, 1: 1}


def test_a_thrown_out_question_counts_for_nobody_until_it_is_put_back():
    table = Table(seats=4)
    table.last_heard = {3: None}
    table.round(right=[0], wrong=[1])
    table.review(1, "throw_out")
    assert in_seat_order(table) == [THROWN_OUT] * 3
    assert (table.points[0], table.view(0).asked) == (0, 0)
    table.review(1, "put_back")
    assert in_seat_order(table) == [RIGHT, WRONG, Verdict.UNANSWERED]
    assert (table.points[0], table.view(0).asked) == (1, 1)


def test_an_accepted_answer_is_still_accepted_when_its_question_is_put_back():
    table = revealed("Sac Town")
    table.review(1, "accept", "sactown")
    table.review(1, "throw_out")
    table.review(1, "put_back")
    assert in_seat_order(table) == [RIGHT]


def test_an_earlier_question_can_be_corrected_after_the_end():
    table = Table(seats=1)
    table.round(wrong=[0])
    table.round(right=[0])
    table.teacher("end")
    table.review(1, "throw_out")
    assert table.marks == {(0, 1): THROWN_OUT, (0, 2): RIGHT}


def test_an_open_question_cannot_be_corrected():
    with refused("stale"):
        typing_sacramento("Reno").review(1, "throw_out")


def test_what_is_typed_but_not_sent_is_the_answer_at_the_reveal():
    table = Table(states=("CA",), way=AnswerMode.TYPED)
    table.teacher("next")
    for seat in (0, 1):
        table.send(seat, "question-1", "draft", "Sac")
        table.send(seat, "question-1", "draft", "Sacramento")
    table.answer(1, "Fresno")
    assert table.view(Role.PROJECTOR).answered == {1}
    table.teacher("reveal")
    assert table.verdicts() == {0: "right", 1: "wrong", 2: "unanswered"}
    assert table.points == {0: 1, 1: 0, 2: 0}


def test_a_draft_for_a_skipped_question_answers_no_other():
    table = Table(seats=1, way=AnswerMode.TYPED)
    table.teacher("next")
    table.send(0, "question-1", "draft", "Austin")
    table.teacher("skip", "reveal")
    assert table.verdicts(2) == {0: "unanswered"}


def test_a_late_answer_counts_neither_way_and_excuses_no_wrong_one():
    table = Table()
    table.round(wrong=[0])
    table.send(1, "late-question-1", "late")
    with refused("stale"):
        table.send(0, "late-question-1", "late")
    table.review(1, "throw_out")
    table.review(1, "put_back")
    assert table.verdicts() == {0: "wrong", 1: "away", 2: "unanswered"}
    assert table.view(1).asked == 0


def test_where_spelling_counts_a_near_miss_is_told_from_another_city():
    table = typing_sacramento("Sacremento", "Fresno", spelling_counts=True)
    table.teacher("reveal")
    assert [(table.view(s).verdict, table.view(s).misspelt) for s in (0, 1)] == [
        ("wrong", True),
        ("wrong", False),
    ]


def test_the_spelling_shown_for_a_wrong_answer_does_not_depend_on_who_sat_down_first():
    for typed in (("Gotham", "gotham"), ("gotham", "Gotham")):
        table = typing_sacramento(*typed)
        table.teacher("reveal")
        (review,) = table.view(Role.TEACHER).reviews
        assert [(found.text, found.count) for found in review.typed] == [("Gotham", 2)]
