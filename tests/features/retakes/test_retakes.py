"""Making a retake, and the one grade that it and its test give everywhere."""

from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from quizapp.core import clock
from quizapp.features.privacy import operations as erasing
from quizapp.features.privacy import retention
from quizapp.live import audience_changes
from quizapp.live.self_paced import regrading
from quizapp.live.self_paced.terms import terms_of
from tests.support import quizzes
from tests.support.assignments import Assignment, reply
from tests.support.client import Live, went_on
from tests.support.device_tests import Copy
from tests.support.graded import AVA, BEN, CAL, Graded, problem
from tests.support.pdfs import pages_of
from tests.support.spreadsheets import sheet_rows
from tests.support.worksheets import Worksheet

DAY = 24 * 3600


@pytest.fixture
def graded(app, room):
    return Graded(app, room)


@pytest.fixture
def test(graded):
    """Ava has 9 of 10, and Ben 5.5. Cal was absent."""
    made = graded.test()
    graded.paper(made, AVA, wrong={1})
    graded.paper(made, BEN, wrong={1, 2, 3, 4}, half={5})
    return made


@pytest.mark.slow
def test_the_absent_and_the_low_are_checked_until_they_have_a_retake_to_come(graded, test):
    assert graded.suggested(test) == [BEN, CAL]
    graded.retake(test, CAL)
    assert graded.suggested(test) == [BEN]
    assert graded.book()[CAL][1] == "Not entered retake to come"
    graded.teacher.post(f"/teacher/sessions/{test}/marks/{graded.ids[BEN]}", excused="on")
    assert graded.suggested(test) == []
    assert graded.suggested(graded.test()) == []


@pytest.mark.slow
def test_after_a_pre_test_only_the_absent_are_checked(graded, test):
    graded.edit(test, purpose="pre_test")
    assert graded.suggested(test) == [CAL]
    graded.paper(graded.retake(test, CAL), CAL)
    assert graded.book()[CAL] == ["\N{EN DASH}", "10/10 made up"]


@pytest.mark.slow
def test_a_retake_of_misses_that_is_opened_to_the_whole_class_still_carries_over(graded, test):
    retake = graded.retake(test, BEN)
    with graded.opened(retake) as (session, _):
        audience_changes.change(session, None)
    graded.paper(retake, BEN, wrong={1})
    assert [cells[1] for cells in graded.book().values()] == ["9/10", "9/10 retaken", "Not entered"]
    sheet = graded.teacher.get(f"/teacher/sessions/{retake}/students.pdf").content
    assert "on only what was missed" in pages_of(sheet)[0]


def test_a_retake_of_misses_is_graded_out_of_the_whole_and_the_next_builds_on_it(graded, test):
    first = graded.retake(test, BEN, CAL)
    assert graded.asked(first, BEN) == (1, 2, 3, 4, 5)
    assert graded.asked(first, CAL) == tuple(range(1, 11))
    graded.paper(first, BEN, wrong={1, 5})
    graded.paper(first, CAL, wrong={7, 8})
    assert graded.book() == {
        AVA: ["90% 9/10", "9/10"],
        BEN: ["85% 8.5/10", "8.5/10 retaken"],
        CAL: ["80% 8/10", "8/10 made up"],
    }
    second = graded.retake(first, BEN, CAL)
    assert (graded.asked(second, BEN), graded.asked(second, CAL)) == ((1, 5), (7, 8))
    graded.paper(second, BEN, wrong={1})
    assert graded.book()[BEN] == ["90% 9/10", "9/10 retaken"]
    cell = graded.page().all("tbody")[0].all("tr")[1].all("td")[1].all("a")[0]
    tries = [line.text for line in graded.teacher.read(cell["href"]).of_class("lines")[0].all("li")]
    shown = ["5.5 of 10 · 55%", "missed: 3 of 5", "Lakes retake 2"]
    assert [words in line for words, line in zip(shown, tries, strict=True)] == [True] * 3
    assert ["Counts" in line for line in tries] == [False, False, True]


@pytest.mark.parametrize(("rule", "points"), [("best", 9), ("latest", 6), ("average", 7.5)])
@pytest.mark.slow
def test_the_rule_gives_one_grade_in_every_place(graded, test, rule, points):
    graded.paper(graded.retake(test, AVA, asks="whole", rule=rule), AVA, wrong={1, 2, 3, 4})
    percent = int(points * 10)
    assert graded.book()[AVA] == [f"{percent}% {points}/10", f"{points}/10 retaken"]
    assert graded.export("csv")[2][2:] == list(map(str, (percent, points, 10, points, 10)))
    assert graded.export("canvas")[2][5:] == [str(points)]
    workbook = graded.teacher.get(f"{graded.room.url}/exports/xlsx").content
    assert [row[4] for row in sheet_rows(workbook, "Retakes")[3:]] == [9, 6]
    home = graded.room.sign_in(AVA).read("/student/").of_class("home__results")[0]
    for page in (home, graded.teacher.read(f"/teacher/students/{graded.ids[AVA]}")):
        (results,) = [found for found in page.of_class("list") if "Lakes" in found.text]
        assert [each.text for each in results.all("strong")] == [f"{points} of 10"]


@pytest.mark.slow
def test_a_progress_report_has_the_joined_grade_and_says_that_it_was_retaken(graded, test):
    graded.paper(graded.retake(test, BEN), BEN, wrong={1})
    ava, ben, _ = pages_of(graded.teacher.get(f"{graded.room.url}/reports.pdf").content)
    expected = "90% 9 of 10 right", "Where states are 4 of 5", "Capitals 5 of 5", "best try counts"
    assert [words for words in expected if words not in ben] == []
    assert "Retaken" not in ava


def test_a_total_alone_is_retaken_whole_and_may_also_grade_a_retake_of_misses(graded, test):
    graded.total(test, CAL, 4.5)
    retake = graded.retake(test, BEN, CAL)
    assert len(graded.asked(retake, CAL)) == 10
    graded.total(retake, BEN, 3)
    graded.total(retake, CAL, 7)
    assert [cells[1] for cells in graded.book().values()] == [
        "9/10",
        "8/10 retaken",
        "7/10 retaken",
    ]
    assert len(graded.asked(graded.retake(test, BEN), BEN)) == 10


def test_a_child_with_fewer_states_has_their_own_percent_and_everybodys_weight(graded):
    graded.fewer_states(AVA)
    test, short = graded.test(), graded.test("TX")
    graded.paper(test, AVA, wrong={1, 2, 3})
    graded.paper(short, AVA)
    assert graded.book()[AVA] == ["58% 7/12", "2/2", "3/6 same as 5/10"]
    assert graded.export("csv")[2][2:] == ["58", "7", "12", "5", "10", "2", "2"]
    assert graded.export("canvas")[2][5:] == ["5", "2"]
    retake = graded.retake(test, AVA)
    assert graded.asked(retake, AVA) == (1, 2, 3)
    graded.paper(retake, AVA, wrong={1})
    assert graded.book()[AVA] == ["86% 10.33/12", "2/2", "5/6 retaken"]


@pytest.mark.slow
def test_later_corrections_to_the_test_reach_a_retake_of_misses(graded, test):
    graded.paper(graded.retake(test, BEN), BEN, wrong={1, 2})
    marks = f"/teacher/sessions/{test}/marks/{graded.ids[BEN]}"
    graded.teacher.post(marks, **{"mark-1": "right"})
    assert graded.book()[BEN][1] == "9/10 retaken"
    with graded.opened(test) as (session, _):
        regrading.throw_out(session, 2, True)
    assert graded.book()[BEN][1] == "9/9 retaken"


def test_a_form_that_is_sent_twice_makes_one_retake(graded, test, storage):
    url, fields = f"/teacher/sessions/{test}/retake", graded.retake_form(test)
    made = went_on(graded.teacher.post(url, **fields))
    with storage.unchanged():
        assert went_on(graded.teacher.post(url, **fields)) == made


@pytest.mark.slow
def test_bad_choices_are_explained_and_make_nothing(graded, test, storage):
    graded.paper(test, CAL)
    with storage.unchanged():
        assert "at least one student" in problem(graded.ask_retake(test))
        assert f"nothing missed to ask {CAL}" in problem(graded.ask_retake(test, BEN, CAL))
        assert "left the class" in problem(graded.ask_retake(test, students=[999999]))
        assert "Pick today" in problem(graded.ask_retake(test, BEN, day="2001-01-01"))


def test_a_deleted_tests_first_retake_takes_its_place(graded):
    test = graded.test()
    first = graded.retake(test, BEN, rule="latest")
    graded.paper(first, BEN, wrong={1, 2})
    graded.paper(graded.retake(test, BEN), BEN, wrong={1})
    with graded.opened(test):
        erasing.drop_sessions([test])
    assert graded.book()[BEN] == ["90% 9/10", "9/10 retaken"]
    assert graded.headings()[0].startswith("Lakes")
    assert graded.teacher.get(f"/teacher/sessions/{test}/retake").status_code == 404


@pytest.mark.slow
def test_a_retake_of_misses_that_loses_its_test_is_never_graded_as_a_whole(graded, test):
    graded.paper(graded.retake(test, BEN), BEN, wrong={1, 2, 3})
    with graded.opened(test):
        erasing.drop_sessions([test])
    assert graded.book()[BEN][0] == "\N{EN DASH}"


@pytest.mark.slow
def test_old_results_are_deleted_only_along_with_their_retakes(graded, test):
    def overdue_after(days):
        with clock.shifted(days * DAY), graded.opened(test) as (session, _):
            teacher = session.school_class.teacher
            teacher.keep_months = 12
            return [old.session.id for old in retention.overdue(teacher).sessions]

    alone, retake = graded.test(), graded.retake(test, BEN)
    graded.edit(retake, day=datetime.now().astimezone().date() + timedelta(days=30))
    assert overdue_after(380) == [alone]
    assert sorted(overdue_after(410)) == [test, alone, retake]


def played(room, **settings):
    """A live quiz of three. Ava misses the second, Ben comes for the third, and Cal is absent."""
    desk, ava = quizzes.start(room, count=4, **settings), room.sign_in(AVA).sit()
    quizzes.ask(desk, {ava: True})
    quizzes.ask(desk, {ava: "Narnia"})
    quizzes.ask(desk, {ava: True, room.sign_in(BEN).sit(): True})
    desk.play("end")
    return room.session_ids()[0]


def answer_all(student, session_id):
    """Answers a retake rightly on a device, and returns how many questions it asked."""
    start = student.call("POST", f"/student/assignments/{session_id}/start", data={"attempt": 1})
    seat, asked = Live(student, went_on(start)), 0
    while not asked or "Finish" not in seat.look().text:
        reply(seat, True)
        asked += 1
    return asked


@pytest.mark.slow
def test_a_live_quiz_is_retaken_on_devices_by_what_each_child_lacks(graded, room):
    quiz = played(room)
    retake, students = graded.retake(quiz, AVA, BEN, CAL), list(map(room.sign_in, graded.ids))
    assert "capital of" not in students[2].read(f"/student/results/{quiz}").text
    assert [answer_all(student, retake) for student in students] == [1, 2, 3]
    cells = [cells[1] for cells in graded.book().values()]
    assert cells == ["3/3 retaken", "3/3 retaken", "3/3 made up"]
    assert "Your grade is 3 of 3" in students[0].read(f"/student/assignments/{retake}").text
    assert "Your grade is 3 of 3" in students[0].read(f"/student/results/{quiz}").text


@pytest.mark.slow
def test_a_child_is_shown_no_grade_that_rests_on_answers_still_held_back(graded, room):
    assignment, ava = Assignment(room, reveal="later"), room.sign_in(AVA)
    assignment.do(ava, True, "Narnia")
    retake = graded.retake(assignment.id, AVA)
    answer_all(ava, retake)
    assert graded.book()[AVA][1] == "2/2 retaken"
    assert " of 2" not in ava.read("/student/").text
    assert "Your grade" not in ava.read(f"/student/assignments/{retake}").text


@pytest.mark.slow
def test_a_quiz_is_made_up_on_paper(graded, room):
    retake = graded.retake(played(room), CAL, asks="paper")
    Worksheet(room, f"/teacher/worksheets/{retake}").enter({CAL: ("A", "1")})
    assert [cells[1:] for cells in graded.book().values()] == [["2/3"], ["1/1"], ["2/3 made up"]]


@pytest.mark.slow
def test_a_quizs_copy_on_paper_joins_it_in_one_press(graded, room):
    quiz = played(room)
    Worksheet.copy(room, quiz).enter({CAL: ("A",)})
    assert graded.book()[CAL] == ["100% 3/3", "3/3", "Absent"]
    form = graded.teacher.read(f"/teacher/sessions/{quiz}/retake").all("form", having="action")[-1]
    fields = {box["name"]: box["value"] for box in form.all("input")}
    went_on(graded.teacher.post(form["action"], **fields))
    assert [cells[1:] for cells in graded.book().values()] == [["2/3"], ["1/1"], ["3/3 made up"]]


@pytest.mark.slow
def test_a_worksheet_with_a_retake_can_be_deleted(graded, room):
    worksheet = Worksheet.make(room, count=2, way="typed")
    answer_all(room.sign_in(CAL), graded.retake(worksheet.id, CAL))
    went_on(graded.teacher.post(f"{worksheet.url}/delete"))
    assert [cells[1:] for cells in graded.book().values()] == [["Not assigned"]] * 2 + [["2/2"]]


@pytest.mark.slow
def test_a_quiz_that_is_still_running_cannot_be_retaken(graded, room, storage):
    quizzes.start(room, count=1)
    refused = graded.teacher.get(f"/teacher/sessions/{storage.latest_session_id()}/retake")
    assert (refused.status_code, "End the quiz first" in refused.text) == (409, True)


@pytest.mark.slow
def test_a_copy_on_paper_is_what_its_original_is(graded, room):
    quiz = played(room)
    retake = graded.retake(quiz, CAL)
    graded.teacher.post(f"/teacher/assignments/{retake}/close")
    Worksheet.copy(room, retake).enter({CAL: ("A",)})
    assert [cell.split()[0] for cell in graded.book()[CAL]] == ["100%", "3/3"]
    graded.edit(quiz, purpose="review", name="Warm-up")
    Worksheet.copy(room, quiz).enter({BEN: ("A",)})
    assert graded.book()[BEN] == ["\N{EN DASH}", "3/3", "1/1"]
    assert graded.headings()[0].startswith("Warm-up")


@pytest.mark.slow
def test_a_map_test_on_paper_is_retaken_on_a_device(graded, test, room):
    retake, ben = graded.retake(test, BEN), room.sign_in(BEN)
    went_on(graded.teacher.post(f"/teacher/tests/{retake}/open"))
    with graded.opened(retake) as (session, _):
        answers = [question.answer for question in terms_of(session).quiz.questions]
    cells = SimpleNamespace(items={item: item for item in range(1, 11)})
    copy = Copy(cells, ben, went_on(ben.call("POST", f"/student/tests/{retake}/start")))
    assert [copy.write(item, answers[item - 1]).is_success for item in (1, 2, 6)] == [
        True,
        True,
        False,
    ]
    copy.hand_in()
    assert graded.book()[BEN][1] == "7.5/10 retaken"
    assert "7.5 of 10" not in ben.read("/student/").text
    went_on(graded.teacher.post(f"/teacher/tests/{retake}/close"))
    assert "7.5 of 10" in ben.read("/student/").text
    assert "this try is 7.5 of 10" in ben.read(f"/student/results/{retake}").text


@pytest.mark.slow
def test_a_quiz_that_was_asked_aloud_is_made_up_by_typing(graded, room, storage):
    desk = quizzes.start(room, count=2, aloud="y")
    desk.play("end")
    retake = graded.retake(storage.latest_session_id(), CAL)
    assert answer_all(room.sign_in(CAL), retake) == 2
    assert graded.book()[CAL] == ["100% 2/2", "2/2 made up"]
