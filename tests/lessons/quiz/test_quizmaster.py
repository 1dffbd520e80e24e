"""Q1: a student as Quizmaster."""

import pytest

from quizapp.lessons.interface import AnswerMode, Refusal, Role, Verdict
from tests.lessons.quiz.table import Table


def appoint(table, seat=0):
    table.send(Role.TEACHER, "quizmaster", "appoint", str(seat))
    return table


def dismiss(table):
    table.send(Role.TEACHER, "quizmaster", "dismiss")


def offered(table, seat=0):
    return [o.action for prompt in table.lesson.prompts(table.state, seat) for o in prompt.offers]


def test_q1_the_quizmaster_only_reveals_and_goes_on():
    table, seen = appoint(Table(count=2)), []
    for action in ("next", "pause", "resume", "reveal", "next", "reveal", "next"):
        seen.append(offered(table))
        table.teacher(action)
    assert seen == [[], ["reveal"], [], ["reveal"], ["next"], ["reveal"], []]
    assert {seat for seat, _ in table.marks} == {1, 2}


@pytest.mark.parametrize("closing", ["reveal", "end"])
def test_q1_an_answer_from_before_the_appointment_wins_nothing(closing):
    table = Table(race=True)
    table.round(right=[0])
    table.teacher("next")
    table.right(0, 1)
    appoint(table).teacher(closing)
    assert 0 not in table.verdicts(2)
    assert table.points == {0: 1, 1: 1, 2: 0}


def test_q1_a_quizmasters_unsent_typing_is_not_marked():
    table = Table(way=AnswerMode.TYPED)
    table.teacher("next")
    table.send(0, "question-1", "draft", "Aus")
    appoint(table).teacher("reveal")
    assert set(table.verdicts()) == {1, 2}


def test_q1_an_appointment_that_is_taken_back_costs_nothing():
    table = Table()
    table.teacher("next")
    table.right(0)
    dismiss(appoint(appoint(table, 0), 1))
    table.teacher("reveal")
    assert table.verdicts() == {0: Verdict.RIGHT, 2: Verdict.UNANSWERED}
    table.round()
    assert set(table.verdicts(2)) == {0, 1, 2}


def test_q1_the_quizmasters_view_is_the_same_whatever_classmates_answer():
    views = []
    for answer in (Table.right, Table.wrong):
        table = appoint(Table())
        table.teacher("next")
        answer(table, 1, 2)
        assert table.view(0).stage.solution is None
        table.send(0, "open-1", "reveal")
        views.append(table.view(0))
    assert views[0] == views[1]


def test_q1_a_reveal_during_a_pause_is_not_one_to_send_again():
    table = appoint(Table())
    table.teacher("next", "pause")
    with pytest.raises(Refusal, match="quizmaster_paused"):
        table.send(0, "open-1", "reveal")


def test_q1_asked_aloud_the_quizmaster_waits_for_the_teachers_taps():
    table = appoint(Table(aloud=True))
    table.teacher("next")
    for number in (1, 2):
        table.send(0, f"open-{number}", "reveal")
        table.review(number, "everyone")
        assert offered(table) == []
        table.teacher("hand_back")
        table.send(0, f"revealed-{number}", "next")
        assert table.verdicts(number) == {1: Verdict.RIGHT, 2: Verdict.RIGHT}


def test_q1_a_forgotten_student_is_quizmaster_no_more():
    table = appoint(Table())
    assert table.lesson.quizmaster(table.lesson.forget(table.state, 0).shared) is None
