"""After a correction or a throw-out, every page, sheet and export tells the same story."""

import pytest

from quizapp.core.database import db
from quizapp.core.models import ClassSession, Correction, Mark, Student
from quizapp.features.practice import records
from quizapp.features.results import corrections
from quizapp.lessons.interface import Refusal, Verdict
from quizapp.live.self_paced import regrading
from tests.features.gradebook.test_views import AVA, BEN, CAL, book, play
from tests.live.test_aloud import appoint, tap
from tests.support import quizzes
from tests.support.assignments import Assignment
from tests.support.client import _filled_in
from tests.support.pdfs import pages_of
from tests.support.spreadsheets import csv_rows
from tests.support.worksheets import Worksheet

pytestmark = pytest.mark.usefixtures("steady")


def results_url(room):
    return f"/teacher/sessions/{room.session_ids()[0]}"


def marks_url(room, name):
    return f"{results_url(room)}/marks/{room.ids()[name]}"


def give(room, name, *verdicts):
    """Use the marks page, from question 1 on."""
    chosen = {f"mark-{item}": verdict for item, verdict in enumerate(verdicts, 1)}
    room.teacher.submit(marks_url(room, name), **chosen)


def review(desk, number, action):
    move = {"prompt": f"review-{number}", "action": action, "seq": desk.look().view["seq"] + 1}
    assert "receipt" in desk.send(move).json()


def page_for_home(room, name):
    url = f"{results_url(room)}/students/{room.ids()[name]}.pdf"
    (page,) = pages_of(room.teacher.get(url).content)
    return page


def canvas(room):
    """The newest lesson's Points Possible, and then each student's points."""
    return [row[-1] for row in csv_rows(room.teacher.get(f"{room.url}/exports/canvas").content)[1:]]


def on_devices(room):
    """Cal never joins."""
    return play(room, *[{AVA: True}] * 3)


def aloud(room):
    """Cal is ticked as absent."""
    desk = quizzes.start(room, aloud="y", count=3)
    board = desk.projector()
    tap(board, "absent", "Cal")
    for _ in range(3):
        board.play("next")
        board.play("reveal")
        tap(board, "tap", "Ava")
    board.play("next")
    return desk


@pytest.mark.parametrize("quiz", [on_devices, aloud])
def test_a_child_who_was_wrongly_left_absent_can_be_given_marks(app, room, storage, quiz):
    desk = quiz(room)
    with storage.unchanged():
        give(room, CAL)
    assert book(room)[CAL][1] == "Absent"

    give(room, CAL, "right", "wrong")
    assert (book(room)[CAL][1], quizzes.scores(room)[CAL]) == ("1/2", "1 of 2")
    assert "1 of 2" in room.sign_in(CAL).read("/student/").text
    assert "1 of 2 50% right · 1 card" in page_for_home(room, CAL)
    assert canvas(room)[3] == "1.5"
    cal = room.ids()[CAL]
    with app.app_context():
        assert len(records.of_student(db.session.get_one(Student, cal)).memories) == 2

    review(desk, 2, "throw_out")
    assert book(room)[CAL][1] == "1/1"
    review(desk, 2, "put_back")
    assert book(room)[CAL][1] == "1/2"


def test_no_mark_is_given_for_a_question_that_was_thrown_out_or_not_marked(app, room, storage):
    desk = quizzes.start(room, count=4)
    ava = room.sign_in(AVA).sit()
    for _ in range(2):
        quizzes.ask(desk, {ava: True})
    desk.play("throw_out")
    desk.play("next")
    offered = _filled_in(room.teacher.read(marks_url(room, CAL)))
    assert [name for name in offered if name.startswith("mark-")] == ["mark-1"]
    session_id, cal = room.session_ids()[0], room.ids()[CAL]
    for item in (2, 3, 4, 5):
        with storage.unchanged(), app.app_context():
            session, student = (
                db.session.get(ClassSession, session_id),
                db.session.get(Student, cal),
            )
            with pytest.raises(Refusal, match="not_correctable"):
                corrections.correct(session, student, {1: Verdict.RIGHT, item: Verdict.RIGHT})


@pytest.mark.parametrize(("race", "bens"), [(False, "3 cards"), ("y", "1 card")])
def test_cards_follow_corrected_marks(room, race, bens):
    desk = quizzes.start(room, count=3, race=race)
    ava, ben = (room.sign_in(name).sit() for name in (AVA, BEN))
    for _ in range(3):
        quizzes.ask(desk, {ava: True, ben: True})
    desk.play("end")
    give(room, AVA, "wrong")
    assert "2 of 3 67% right · 2 cards" in page_for_home(room, AVA)
    assert f"3 of 3 100% right · {bens}" in page_for_home(room, BEN)


def test_cards_follow_a_correction_that_only_the_database_holds(room, monkeypatch):
    def store_only(session, student, item, verdict):
        mark = db.session.query(Mark).filter_by(student_id=student.id, item=item).one()
        db.session.add(Correction(mark_id=mark.id, verdict=verdict, at=mark.at))

    on_devices(room)
    monkeypatch.setattr(corrections, "_correct_live", store_only)
    give(room, AVA, "wrong", "away")
    assert "1 of 2 50% right · 1 card" in page_for_home(room, AVA)
    assert "Cards won: 1" in room.teacher.get(f"/teacher/students/{room.ids()[AVA]}/data.txt").text


def test_nobody_who_was_in_the_room_is_called_away_or_absent(room):
    desk = quizzes.start(room, count=2)
    students = {name: room.sign_in(name) for name in (AVA, BEN, CAL)}
    ava, ben, _ = (student.sit() for student in students.values())
    appoint(room, desk, CAL)
    quizzes.ask(desk, {ava: True, ben: True})
    desk.play("next")
    ava.play("answer", "Narnia")
    desk.play("end")
    assert [cells[1] for cells in book(room).values()] == ["1/2", "1/1", "No score"]
    for name, count, words in ((BEN, 1, "question 2."), (CAL, 2, "questions 1 and 2.")):
        printed = page_for_home(room, name)
        shown = students[name].read(f"/student/results/{room.session_ids()[0]}").text
        assert f"Not counted in your score: {words}" in printed
        assert f"Not counted: {count}" in shown
        assert "away" not in (printed + shown).lower()


def test_what_goes_home_has_the_childs_own_name(teacher):
    room = teacher.make_class(AVA, AVA)
    play(room, {AVA: True, f"{AVA} (2)": True})
    results = results_url(room)
    for url in (f"{room.url}/certificates", f"{room.url}/reports", f"{results}/students"):
        pages = pages_of(teacher.get(f"{url}.pdf").content)
        assert [(AVA in page, "(2)" in page) for page in pages] == [(True, False)] * 2
    assert f"{AVA} (2)" in pages_of(teacher.get(f"{results}/class.pdf").content)[0]


def test_canvas_gets_the_same_total_whatever_is_thrown_out_or_corrected(app, room):
    desk = play(room, {AVA: "Narnia", BEN: True}, *[{AVA: True, BEN: "Oz"}] * 3)
    assert canvas(room) == ["4", "3", "1", ""]
    assert "Out of" not in room.teacher.read(f"{room.url}/exports").text
    review(desk, 1, "throw_out")
    assert canvas(room) == ["4", "4", "0", ""]
    assert "Out of 4" in room.teacher.read(f"{room.url}/exports").text

    Worksheet.make(room, count=5).enter({AVA: ("A", "1")})
    assert canvas(room)[:2] == ["5", "4"]
    give(room, AVA, "away")
    assert canvas(room)[:2] == ["5", "5"]

    assignment = Assignment(room, count=2)
    assignment.do(room.sign_in(AVA), True, True)
    assert canvas(room)[:2] == ["2", "2"]
    with app.app_context():
        regrading.throw_out(db.session.get_one(ClassSession, assignment.id), 1, True)
    assert canvas(room)[:2] == ["2", "2"]
