"""More time, fewer choices and free spelling, for one seat and unseen by the rest."""

from dataclasses import replace

import pytest

from quizapp.lessons.interface import (
    CLOCK_PROMPT,
    TIME_OUT,
    Accommodations,
    AnswerMode,
    Refusal,
    Role,
    Time,
    Verdict,
)
from quizapp.lessons.quiz.state import Phase
from tests.lessons.quiz.table import Table

DOUBLE, UNLIMITED = Accommodations(Time.DOUBLE), Accommodations(Time.UNLIMITED)


def asking(*accommodations, **settings):
    """The first seats have these aids, and the last has none."""
    table = Table(seats=len(accommodations) + 1, **settings)
    table.state = replace(table.state, accommodations=dict(enumerate(accommodations)))
    table.teacher("next")
    return table


def time_out(table):
    table.send(Role.CLOCK, CLOCK_PROMPT, TIME_OUT)


def test_fewer_choices_keeps_the_right_one_and_the_mark_says_so():
    table = asking(Accommodations(fewer_choices=True))
    few, full = (table.view(seat).stage.question.choices for seat in (0, 1))
    assert (len(few), len(full)) == (2, 4)
    assert table.question.answer in few
    with pytest.raises(Refusal, match="not_offered"):
        table.answer(0, next(choice for choice in full if choice not in few))
    table.right(0, 1)
    assert [mark.question.choices for mark in table.teacher("reveal").marks] == [few, full]


def test_spelling_does_not_count_for_that_student_alone():
    table = asking(
        Accommodations(any_spelling=True),
        states=("CA",),
        way=AnswerMode.TYPED,
        spelling_counts=True,
    )
    for seat in (0, 1):
        table.answer(seat, "Sacremento")
    table.teacher("reveal")
    assert table.verdicts() == {0: Verdict.RIGHT, 1: Verdict.WRONG}


def test_each_timer_shows_its_own_students_time():
    table = asking(DOUBLE, UNLIMITED, seconds=20)
    ends = [table.lesson.time_ends(table.state, viewer) for viewer in (0, 1, 2, Role.PROJECTOR)]
    assert ends == [table.now + 40, None, table.now + 20, table.now + 20]


def test_the_question_stays_open_for_them_alone_and_closes_when_they_answer():
    table = asking(DOUBLE, seconds=20)
    time_out(table)
    assert (table.quiz.phase, table.view(1).stage.time_up) == (Phase.OPEN, True)
    with pytest.raises(Refusal, match="stale"):
        table.right(1)
    table.right(0)
    assert table.verdicts() == {0: Verdict.RIGHT, 1: Verdict.UNANSWERED}
    table.teacher("next")
    table.right(1)


def test_twice_as_long_runs_out_and_no_limit_does_not():
    table = asking(DOUBLE, UNLIMITED, seconds=20)
    for _ in range(5):
        time_out(table)
    assert [bool(table.view(seat).prompt) for seat in range(3)] == [False, True, False]
    table.last_heard[1] = None
    time_out(table)
    assert table.verdicts() == {0: Verdict.UNANSWERED, 2: Verdict.UNANSWERED}


def test_nobody_waits_for_a_student_who_has_answered():
    table = asking(UNLIMITED, seconds=20)
    table.right(0)
    time_out(table)
    assert table.quiz.phase is Phase.REVEALED


def test_an_early_reveal_does_not_count_against_promised_time():
    table = asking(DOUBLE, seconds=20)
    table.teacher("reveal")
    assert table.verdicts() == {1: Verdict.UNANSWERED}


def test_an_answer_delayed_into_the_extra_time_costs_nothing():
    table = asking(DOUBLE, seconds=20)
    time_out(table)
    table.send(1, "late-question-1", "late")
    table.right(0)
    assert table.verdicts() == {0: Verdict.RIGHT}


@pytest.mark.parametrize("viewer", [2, Role.PROJECTOR])
def test_no_view_tells_who_has_them(viewer):
    accommodations = Accommodations(Time.DOUBLE, fewer_choices=True, any_spelling=True)
    tables = (
        asking(accommodations, Accommodations(), seconds=20),
        asking(Accommodations(), accommodations, seconds=20),
    )
    for table in tables:
        time_out(table)
    assert tables[0].view(viewer) == tables[1].view(viewer)
