"""Entering a map test's papers, totals and half credit, and where they show."""

from datetime import timedelta

import pytest
from sqlalchemy import select

from quizapp.core import clock, excusals, school_time, totals, units
from quizapp.core.database import db, write_transaction
from quizapp.core.models import Mark, SchoolClass, Student
from quizapp.core.purposes import Purpose
from quizapp.features.merging import operations as merging
from quizapp.features.practice import records
from quizapp.features.privacy import retention, student_export
from quizapp.features.results import operations as results
from quizapp.live.self_paced import attempts, handouts, map_attempts, regrading
from quizapp.live.self_paced.terms import sheet_of
from tests.support.markup import page_of
from tests.support.papers import MapTest
from tests.support.pdfs import pages_of
from tests.support.worksheets import Worksheet

AVA, BEN, CAL = "Ava Bell", "Ben Cho", "Cal Diaz"


@pytest.fixture
def test(app, room, steady):
    return MapTest(app, room)


def mastery(test, name):
    return test.do(lambda _, student: len(records.of_student(student).memories), name)


def class_score(test):
    ((_, score),) = test.do(lambda session: results.of_class(session.school_class))
    return score.points, score.asked


def test_each_number_means_the_state_that_it_has_in_that_version(test):
    test.enter({AVA: ("A", "1 2ch"), BEN: ("B", "1c 4sb")})
    numbering = test.do(lambda session: sheet_of(session).numbering)
    a, b = numbering["A"], numbering["B"]

    def not_right(name):
        lines = (line for line in test.result(name).lines if line.verdict != "right")
        return {(n.item.question.postal, n.item.question.skill, n.verdict) for n in lines}

    whole = {(a[0], skill, "wrong") for skill in ("location", "capital", "abbreviation")}
    assert not_right(AVA) == whole | {(a[1], "capital", "half")}
    assert not_right(BEN) == {(b[0], "capital", "wrong"), (b[3], "location", "unanswered")}
    assert class_score(test) == (18.5, 24)
    page = test.teacher.read(test.results).text
    assert f"{AVA} 8.5 of 12 71% 3/4 2.5/4 3/4 Paper A {a[0]}" in page
    assert f"{CAL} Not taken" in page


def test_a_pre_test_starts_on_right_answers_and_0_is_none(app, room, storage):
    test = MapTest(app, room, purpose=Purpose.PRE_TEST)
    test.enter({AVA: ("A", "2s"), BEN: ("B", "0")})
    assert (test.standing(AVA), test.standing(BEN)) == ("xxx+xxxxxxxx", "x" * 12)
    assert test.opened()[f"missed-{room.ids()[AVA]}"] == "2s"
    with storage.unchanged():
        assert test.enter({}).is_redirect


def test_a_total_and_cells_replace_each_other_and_only_cells_are_mastery(test):
    for paper, score, topics in [
        (("", "7.5", "total"), (7.5, 12), 0),
        (("B", "1", "missed"), (9, 12), 12),
        (("B", "-2", "total"), (10, 12), 0),
        (("B", "11", "total"), (11, 12), 0),
        (("A", "3c", "right"), (1, 12), 12),
    ]:
        assert test.enter({AVA: paper}).is_redirect
        assert (class_score(test), mastery(test, AVA)) == (score, topics)
    test.enter({AVA: ("",)})
    assert (test.result(AVA).progress, mastery(test, AVA)) == ("not_started", 0)


@pytest.mark.slow
def test_a_worksheet_takes_totals_and_half_credit_too(room, steady):
    worksheet, ava = Worksheet.make(room, count=5, way="typed"), room.ids()[AVA]
    listed = f"{room.url}/worksheets"
    for text, method, shown in [
        ("2h", "missed", "90%"),
        ("3.5", "total", "70%"),
        ("1", "right", "20%"),
    ]:
        room.teacher.submit(
            worksheet.grid, **{f"version-{ava}": "B", f"missed-{ava}": text, f"by-{ava}": method}
        )
        assert shown in room.teacher.read(listed).text
        assert shown in room.teacher.read(worksheet.results).text
        room.teacher.post(f"{worksheet.url}/delete")
        assert room.teacher.get(worksheet.url).is_success


@pytest.mark.slow
def test_a_worksheet_s_score_sheets_show_half_credit_and_totals(room, steady):
    worksheet, ben = Worksheet.make(room, count=5, way="typed"), room.ids()[BEN]
    opened = worksheet.opened() | {f"by-{ben}": "total"}
    worksheet.enter({AVA: ("A", "2h", "3"), BEN: ("", "2.5")}, opened)
    sheet = " ".join(pages_of(room.teacher.get(f"{worksheet.results}/class.pdf").content))
    assert f"{AVA} 3.5 of 5 70% 1 0 A {BEN} 2.5 of 5 50% Total only" in sheet
    assert "Half credit" in sheet
    (page,) = pages_of(room.teacher.get(f"{worksheet.results}/students.pdf").content)
    assert "(half credit: check the spelling)" in page


@pytest.mark.slow
def test_a_total_shows_on_every_page_and_in_the_export(room, test):
    test.enter({AVA: ("", "7.5", "total"), BEN: ("A", "1")})
    ava = room.ids()[AVA]
    assert f"{AVA} 7.5 of 12 63% Total only" in test.teacher.read(test.results).text
    assert "as a total: 7.5 of 12" in test.teacher.read(f"{test.results}/marks/{ava}").text
    assert "7.5 of 12" in test.teacher.read(f"{test.results}/students/{ava}").text
    assert "7.5 of 12" in room.sign_in(AVA).read("/student/").text
    with test.app.test_request_context():
        exported = student_export.as_text(db.session.get_one(Student, ava))
    assert "Entered as a total: 7.5 of 12" in exported
    test.do(lambda session, student: excusals.excuse(session, student, True), AVA)
    assert class_score(test) == (9, 12)


@pytest.mark.slow
def test_score_sheets_read_as_the_test_s_table(room, test):
    test.enter({AVA: ("", "7.5", "total"), BEN: ("B", "1 2ch")})
    first = test.result(BEN).own_lines[:3]
    state, capital, postal = (line.item.question.answer for line in first)
    (sheet,) = pages_of(test.teacher.get(f"{test.results}/class.pdf").content)
    assert f"{AVA} 7.5 of 12 63% Total only {BEN} 8.5 of 12 71% 3/4 2.5/4 3/4 Paper B" in sheet
    assert ("(no grade yet)" in sheet, "(not started)" in sheet) == (True, False)
    assert f"Name Right State Capital Abbr. {state} 0% 0/1 0/1 {capital} 0/1 {postal}" in sheet
    (page,) = pages_of(test.teacher.get(f"{test.results}/students.pdf").content)
    assert f"No. State Capital Abbr. 1 {state} {capital} {postal} 2" in page
    assert "Half credit" in page
    own = test.teacher.get(f"{test.results}/students/{room.ids()[AVA]}.pdf")
    assert "Only the total is here" in pages_of(own.content)[0]


@pytest.mark.slow
def test_a_student_reads_half_credit_and_a_total_in_spanish(room, test):
    test.enter({AVA: ("B", "1ah"), BEN: ("", "7.5", "total")})

    def read(name):
        student = room.sign_in(name)
        student.post("/student/language", language="es")
        return student.read(f"/student/tests/{test.id}").text

    postal = test.result(AVA).own_lines[2].item.question.postal
    assert f"½ Medio punto {postal}" in read(AVA)
    assert all(words in read(BEN) for words in ("7.5 de 12", "Aquí solo aparece el total"))


def test_only_the_audience_is_listed_and_each_has_their_own_cells(app, room):
    ids = room.ids()
    test = MapTest(app, room, audience={ids[AVA]: (2, 7), ids[BEN]: ()})
    with app.app_context(), write_transaction():
        db.session.get_one(Student, ids[BEN]).fewer_states = True
    assert CAL not in test.teacher.read(test.url).text + test.teacher.read(test.results).text
    refused = page_of(test.enter({AVA: ("", "3", "total"), BEN: ("A", "3")})).text
    assert f"{AVA} : Type a total from 0 to 2" in refused
    assert f"{BEN} : Check “3”. Type numbers from 1 to 2" in refused
    test.enter({AVA: ("A", "0"), BEN: ("A", "2a")})
    assert (test.standing(AVA), test.standing(BEN)) == ("++", "+++++x")
    assert "Not counted" not in test.teacher.read(f"{test.results}/students/{ids[BEN]}").text


def test_a_named_paper_needs_no_version(test):
    assert "Choose version" in test.enter({BEN: ("", "1")}).text
    test.do(lambda session, student: handouts.record(session, [student]), BEN)
    test.enter({BEN: ("", "1")})
    assert test.result(BEN).version == "B"


def test_a_copy_on_a_device_is_replaced_only_on_purpose(room, storage, test):
    def hand_in(session, student):
        with write_transaction():
            match = map_attempts.begin(session, student).match
            attempts.finish(match)
            return match.id

    def counted(session, student):
        return [a.match.id for a in attempts.of_student(session, student.id) if a.match.counts]

    opened = test.opened()
    copy = test.do(hand_in, AVA)
    with storage.unchanged():
        asked = test.enter({AVA: ("A", "1"), BEN: ("B", "2")}, opened)
    assert f"{AVA} : This student has the test on a device" in page_of(asked).text
    test.enter({}, test.opened(asked), **{f"replace-{room.ids()[AVA]}": "on"})
    assert (test.standing(AVA), test.standing(BEN)) == ("xxx" + "+" * 9, "+++xxx++++++")
    test.enter({AVA: ("",)})
    assert test.do(counted, AVA) == [copy]


def test_two_teachers_add_to_each_other_s_work_and_are_asked_when_it_clashes(storage, test):
    blank = test.opened()
    test.enter({AVA: ("A", "1s")}, blank)
    test.enter({BEN: ("", "9", "total")}, blank)
    with storage.unchanged():
        assert test.enter({BEN: ("", "9", "total")}, blank).is_redirect
    opened = test.opened()
    test.enter({AVA: ("A", "1s 2s"), BEN: ("A", "8")}, opened)
    test.enter({AVA: ("A", "1s 3s")}, opened)
    assert test.standing(AVA) == "x++x++x+++++"
    for name, paper, saved in [
        (AVA, ("A", "1s 2sh"), "Version A, Missed 1-3s"),
        (AVA, ("",), "Version A, Missed 1-3s"),
        (BEN, ("A", "7"), "Total 8"),
    ]:
        with storage.unchanged():
            asked = test.enter({name: paper}, opened)
        assert (
            f"{name} : This paper was changed in another window, to: {saved}."
            in page_of(asked).text
        )
    test.enter({}, test.opened(asked))
    assert test.result(BEN).score.points == 7


def test_a_thrown_out_cell_counts_for_no_paper_until_it_is_put_back(test):
    test.do(lambda session: regrading.throw_out(session, 1, True))
    test.enter({AVA: ("A", "1-4"), BEN: ("", "11", "total")})
    assert class_score(test) == (11, 22)
    test.do(lambda session: regrading.throw_out(session, 1, False))
    assert (test.standing(AVA), test.result(BEN).score.percent) == ("x" * 12, 100)


@pytest.mark.parametrize(("days_ago", "counted"), [(3, 3), (-3, 0)])
def test_mastery_counts_a_paper_on_its_own_day_if_that_is_past(app, room, days_ago, counted):
    with app.app_context():
        today = units.today(db.session.get_one(SchoolClass, room.id))
    test = MapTest(app, room, held_on=today - timedelta(days_ago))
    test.enter({AVA: ("A", "1")})

    def days(session):
        zone = session.school_class.teacher.zone
        return {school_time.local(at, zone).date() for at in db.session.scalars(select(Mark.at))}

    assert test.do(days) == {today - timedelta(counted)}


def test_half_credit_is_given_and_taken_back_on_the_page_of_one_student(room, test):
    test.enter({AVA: ("B", "1c")})
    item, url = test.result(AVA).own_lines[1].item.number, f"{test.results}/marks/{room.ids()[AVA]}"
    test.teacher.submit(url, **{f"mark-{item}": "half"})
    assert (test.standing(AVA)[:3], test.opened()[f"missed-{room.ids()[AVA]}"]) == ("+h+", "1ch")
    assert "½ Half credit" in test.teacher.read(f"{test.results}/students/{room.ids()[AVA]}").text
    test.teacher.submit(url, **{f"mark-{item}": "right"})
    assert test.result(AVA).score.points == 12


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ava", "ben", "points"),
    [
        (("", "7", "total"), ("", "9.5", "total"), 9.5),
        (("", "7", "total"), ("A", "1"), 9),
        (("A", "1 2"), ("", "11", "total"), 11),
        (("A", "1 2"), ("B", "1"), 9),
    ],
)
def test_a_merge_keeps_the_better_paper_which_can_then_be_taken_out(room, test, ava, ben, points):
    test.enter({AVA: ava, BEN: ben})
    duplicate = room.ids()[BEN]
    test.do(lambda _, kept: merging.merge(kept, db.session.get_one(Student, duplicate)), AVA)
    assert class_score(test) == (points, 12)
    test.enter({AVA: ("A", "4a", "missed")})
    assert test.standing(AVA) == "+" * 11 + "x"
    test.enter({AVA: ("",)})
    assert (test.result(AVA).progress, mastery(test, AVA)) == ("not_started", 0)


@pytest.mark.slow
def test_old_totals_are_listed_and_deleted_with_their_session(monkeypatch, test):
    test.enter({AVA: ("", "7", "total"), BEN: ("A", "1")})
    later = clock.now() + 10 * 365 * 24 * 3600
    monkeypatch.setattr(clock, "now", lambda: later)

    def delete(session):
        teacher, session_id = session.school_class.teacher, session.id
        overdue = retention.overdue(teacher)
        listed = [(old.students, old.marks) for old in overdue.sessions]
        retention.delete_overdue(teacher, overdue.fingerprint)
        return listed, totals.in_session(session_id)

    assert test.do(delete) == ([(2, 13)], {})
