"""The gradebook, corrections, and the reports that are printed from it."""

from datetime import datetime, timedelta

import pytest

from benchmarks import year
from quizapp.core import clock
from quizapp.features.accounts import operations as teachers
from quizapp.live.play import move_due_bots
from tests.support import games, quizzes
from tests.support.classroom import statements
from tests.support.client import TEACHER, went_on
from tests.support.client import _filled_in as filled_in
from tests.support.importing import add_students
from tests.support.markup import page_of
from tests.support.pdfs import pages_of
from tests.support.spreadsheets import csv_rows
from tests.support.worksheets import Worksheet, called

AVA, BEN, CAL = "Ava Bell", "Ben Cho", "Cal Diaz"
DAY = 24 * 3600


def play(room, *questions, end=True):
    """Each question maps a name to True for the right answer, or to wrong text."""
    desk = quizzes.start(room, count=len(questions))
    seats = {name: room.sign_in(name).sit() for name in questions[0]}
    for answers in questions:
        quizzes.ask(desk, {seats[name]: answer for name, answer in answers.items()})
    if end:
        desk.play("end")
    return desk


def book(room, query=""):
    """By name: the average, and then each session, the newest first."""
    page = room.teacher.read(f"{room.url}/gradebook?{query}")
    rows = (row for body in page.all("tbody") for row in body.all("tr"))
    return {row.all("th")[0].text: [cell.text for cell in row.all("td")] for row in rows}


def correct(room, session_id, name, **fields):
    return room.teacher.post(f"/teacher/sessions/{session_id}/marks/{room.ids()[name]}", **fields)


def let_count(room, session_id, allowed):
    room.teacher.post(f"/teacher/sessions/{session_id}/counts", allowed=allowed)


@pytest.fixture
def term(room):
    """Ten days ago, one question. Today, three, with Ben absent. Cal has missed both."""
    with clock.shifted(-10 * DAY):
        desk = quizzes.start(room, count=1)
    seats = {room.sign_in(AVA).sit(): "Narnia", room.sign_in(BEN).sit(): True}
    quizzes.ask(desk, seats)
    desk.play("end")
    play(room, {AVA: True}, {AVA: True}, {AVA: True})
    return room


def test_averages_pool_points_and_absence_is_no_zero(term):
    assert book(term) == {
        AVA: ["75% 3/4", "3/3", "0/1"],
        BEN: ["100% 1/1", "Absent", "1/1"],
        CAL: ["\N{EN DASH}", "Absent", "Absent"],
    }


def test_an_unfinished_session_counts_only_once_it_has_ended(term):
    desk = play(term, {BEN: "Narnia"}, end=False)
    assert book(term)[BEN][:2] == ["100% 1/1", "Unfinished"]
    desk.play("end")
    assert book(term)[BEN][:2] == ["50% 1/2", "0/1"]


def test_an_excused_student_and_a_session_that_is_left_out_leave_the_average(term):
    newer, older = term.session_ids()
    correct(term, older, AVA, excused="on")
    assert book(term)[AVA] == ["100% 3/3", "3/3", "Excused"]
    correct(term, older, AVA)
    let_count(term, newer, "no")
    assert book(term)[AVA] == ["0% 0/1", "3/3", "0/1"]


def test_dates_filter_by_whole_days_and_rows_can_be_sorted(term):
    then = (datetime.now().astimezone() - timedelta(days=10)).date()
    assert book(term, f"from={then}&to={then}")[AVA] == ["0% 0/1", "0/1"]
    assert book(term, f"from={then + timedelta(days=1)}")[AVA] == ["100% 3/3", "3/3"]
    add_students(term, "Zoe Adams")
    assert list(book(term)) == ["Zoe Adams", AVA, BEN, CAL]
    assert list(book(term, "sort=first")) == [AVA, BEN, CAL, "Zoe Adams"]
    assert list(book(term, "sort=average")) == [BEN, AVA, "Zoe Adams", CAL]


def test_a_correction_reaches_the_gradebook_the_results_and_the_score_sheet(term):
    newer, _ = term.session_ids()
    correct(term, newer, AVA, **{"mark-1": "wrong", "mark-2": "away"})
    assert book(term)[AVA][:2] == ["33% 1/3", "1/2"]
    assert quizzes.scores(term)[AVA] == "1 of 2"
    sheet = term.teacher.get(f"/teacher/sessions/{newer}/class.pdf").content
    assert f"{AVA} 1 of 2 50%" in pages_of(sheet)[0]


def test_an_old_page_does_not_undo_a_later_correction(term):
    newer, _ = term.session_ids()
    correct(term, newer, AVA, **{"mark-1": "wrong", "was-1": "right"})
    correct(term, newer, AVA, **{"mark-1": "right", "was-1": "right"})
    assert book(term)[AVA][1] == "2/3"


def test_an_old_page_neither_removes_nor_brings_back_an_excusal(term):
    newer, _ = term.session_ids()
    url = f"/teacher/sessions/{newer}/marks/{term.ids()[AVA]}"
    before = filled_in(term.teacher.read(url))
    term.teacher.submit(url, excused="on")
    during = filled_in(term.teacher.read(url))
    term.teacher.post(url, **before | {"mark-1": "wrong"})
    assert book(term)[AVA][1] == "Excused"
    term.teacher.submit(url, excused=False)
    term.teacher.post(url, **during)
    assert book(term)[AVA][1] == "2/3"


def test_an_old_switch_sets_what_it_says(term):
    (form, _) = term.teacher.read(f"{term.url}/gradebook").all("thead")[0].all("form")
    let_count(term, term.session_ids()[0], "no")
    term.teacher.post(form["action"], allowed=form.all("button")[0]["value"])
    assert book(term)[AVA][0] == "0% 0/1"


def test_every_way_back_to_the_gradebook_keeps_its_dates_and_sort(term):
    teacher, query = term.teacher, "from=2020-01-06&to=2999-01-01&sort=average"
    url = f"{term.url}/gradebook?{query}"
    page = teacher.read(url)
    cell = page.all("tbody")[0].all("td")[1].all("a")[0]["href"]
    assert teacher.submit(cell) == url
    switch = page.all("thead")[0].all("form")[0]["action"]
    assert went_on(teacher.post(switch, allowed="no")) == url
    onward = [f"{button['formaction']}?{query}" for button in page.all(having="formaction")]
    ways_back = [teacher.read(opened).of_class("back")[0]["href"] for opened in (cell, *onward)]
    assert ways_back == [url] * 4
    empty = teacher.read(f"{term.url}/gradebook?to=2020-01-06&sort=first")
    assert empty.of_class("hero")[0].all("a")[0]["href"] == f"{term.url}/gradebook?sort=first"


def test_a_correction_outlives_throwing_the_question_out_and_putting_it_back(room, storage):
    desk = play(room, {AVA: "Narnia"}, {AVA: True})
    (session_id,) = room.session_ids()
    correct(room, session_id, AVA, **{"mark-1": "right"})
    for seq, action in enumerate(("throw_out", "put_back"), desk.view["seq"] + 1):
        desk.send({"prompt": "review-1", "action": action, "seq": seq})
        assert book(room)[AVA][1] == ("1/1" if action == "throw_out" else "2/2")
        if action == "throw_out":
            with storage.unchanged():
                refused = correct(room, session_id, AVA, **{"mark-2": "wrong", "mark-1": "wrong"})
            assert refused.status_code == 422
            assert filled_in(page_of(refused))["mark-2"] == ["wrong"]


def pay_once(app, player):
    """Plays Shopping Spree until it is time to pay, and hands over too much."""

    def let_bots_move(_):
        with app.app_context(), clock.shifted(10**6):
            move_due_bots()

    games.play_out([player], wait=let_bots_move, until=lambda p: p.page.of_class("till"))
    player.press(player.controls[0], value="50 50 100")


def test_a_game_counts_only_if_the_teacher_says_so_and_practice_never(room, app, steady):
    ava = room.sign_in(AVA)
    pay_once(app, games.start_own(ava, "shopping", players=2))
    assert book(room) == {}
    desk = games.start(room, "shopping", players=2)
    pay_once(app, *games.seat_all(desk, room, [AVA]))
    desk.give("end")
    assert book(room)[AVA] == ["\N{EN DASH}", "0/1"]
    let_count(room, desk.session_id, "yes")
    assert book(room)[AVA] == ["0% 0/1", "0/1"]
    assert "Working with money 0 of 1" in reports(room)[0]


def test_whoever_played_a_game_but_was_asked_nothing_is_not_absent(room, app, steady):
    desk = games.start(room, "shopping", players=2)
    (ava,) = games.seat_all(desk, room, [AVA])
    pay_once(app, ava)
    room.sign_in(BEN).sit()
    desk.give("end")
    assert [cells[1] for cells in book(room).values()] == ["0/1", "No score", "Absent"]
    rows = csv_rows(room.teacher.get(f"{room.url}/exports/csv").content)
    assert [row[5] for row in rows[2:5]] == ["0", "No score", "Absent"]


def reports(room, query="", page="reports.pdf"):
    pdf = room.teacher.get(f"{room.url}/{page}?{query}").content
    assert b"pdfuaid" in pdf
    return pages_of(pdf)


def test_a_term_report_has_the_gradebooks_numbers_and_names_no_other_child(term):
    ava, ben, cal = reports(term, "paper=a4")
    assert all(
        words in ava for words in (AVA, "75% 3 of 4 right", "Capitals 3 of 4", "From 2 lessons")
    )
    assert "Mostly right: at least two graded answers in three" in ava
    assert "100% 1 of 1 right" in ben
    assert "0%" not in cal
    assert "There is no score for these dates" in cal
    assert "0 lessons" not in cal
    assert "Ben" not in ava
    correct(term, term.session_ids()[1], AVA, excused="on")
    (ava,) = reports(term, f"who=student-{term.ids()[AVA]}")
    assert all(words in ava for words in ("100% 3 of 3 right", "Capitals 3 of 3"))
    assert "To practice at home" not in ava


def test_certificates_carry_the_teachers_words_as_text_and_no_score(term):
    ava, ben, cal = reports(term, "reason=for+%23bold[effort]", "certificates.pdf")
    expected = (BEN, "for #bold[effort]", "a right answer about 1 state!", TEACHER)
    assert all(words in ben for words in expected)
    assert "%" not in ava
    assert "right answer" not in cal


def test_a_longer_history_takes_no_more_queries_and_still_one_page_a_student(app, teacher):
    counts = []
    for students, quizzes_played in ((2, 2), (4, 30)):
        with app.app_context():
            class_id = year.fill(teachers.find(TEACHER), students, quizzes_played).id
        with app.app_context(), statements() as queries:
            url = f"/teacher/classes/{class_id}"
            pages = [teacher.get(f"{url}/{page}") for page in ("gradebook", "reports.pdf")]
        counts.append(len(queries))
        assert len(pages_of(pages[1].content)) == students
    assert counts[0] == counts[1] > 0


def test_every_page_agrees_on_the_class_score_without_an_excused_student(term):
    _, older = term.session_ids()
    correct(term, older, AVA, excused="on")
    teacher, url = term.teacher, f"/teacher/sessions/{older}"
    assert teacher.read(f"{term.url}/gradebook").all("tfoot")[0].text.endswith("100% 100%")
    assert "Class score: 100%" in teacher.read(url).text
    assert teacher.read(term.url).of_class("list")[0].text.count("100%") == 2
    assert f"{AVA} (excused) 0 of 1" in pages_of(teacher.get(f"{url}/class.pdf").content)[0]
    assert "Excused" in term.sign_in(AVA).read("/student/").text


def test_the_teachers_quiz_view_counts_corrections(room):
    desk = play(room, {AVA: "Narnia", BEN: True})
    correct(room, room.session_ids()[0], AVA, **{"mark-1": "right"})
    assert "2 of 2 right" in desk.look().text


def test_reversed_dates_are_shown_again_with_the_reason(term):
    response = term.teacher.get(f"{term.url}/gradebook?from=2026-05-02&to=2026-05-01")
    assert response.status_code == 422
    assert all(words in response.text for words in ('value="2026-05-02"', "earlier one first"))


def test_a_version_b_paper_is_corrected_in_its_own_order(room):
    worksheet = Worksheet.make(room, count=6)
    worksheet.enter({AVA: ("B",)})
    page = room.teacher.read(f"{worksheet.results}/marks/{room.ids()[AVA]}")
    assert "Version B" in page.text
    assert called(page.text) == called(worksheet.text("B")) != called(worksheet.text("A"))
