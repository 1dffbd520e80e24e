"""Assignments, from the form to the gradebook."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from flask import url_for

from quizapp.core import clock, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession
from quizapp.lessons.interface import AnswerMode, Question, Skill
from quizapp.lessons.kinds.registry import OWN_TEXT
from quizapp.live import play
from quizapp.live.self_paced.terms import terms_of
from tests.support import games, quizzes
from tests.support.assignments import Assignment, reply
from tests.support.client import went_on
from tests.support.markup import page_of
from tests.support.pdfs import pages_of
from tests.support.spreadsheets import csv_rows
from tests.support.worksheets import Worksheet, called

HOUR = 3600
ATLAS = "/student/atlas"


@pytest.fixture
def ava(room):
    return room.sign_in("Ava Bell")


def due_in(hours):
    due = datetime.fromtimestamp(clock.now() + hours * HOUR).astimezone()
    return {"due_day": due.date().isoformat(), "due_time": due.strftime("%H:%M")}


def test_done_unfinished_and_not_started_read_alike_everywhere_and_are_not_zeros(room, ava):
    work = Assignment(room)
    assert set(work.grades().values()) == {"Not started"}
    work.do(ava, True, "Wobbleton")
    work.do(room.sign_in("Ben Cho"), "Wobbleton")
    others = {"Ben Cho": "Unfinished", "Cal Diaz": "Not started"}
    for _when in ("open", "closed"):
        assert work.roll() == work.scores() == {"Ava Bell": "1 of 2", **others}
        assert work.grades() == {"Ava Bell": "1/2", **others}
        assert "50%" in room.teacher.read(f"{room.url}/gradebook").all("tfoot")[0].all("td")[0].text
        assert "1 of 3 done" in room.teacher.read(f"{room.url}/assignments").text
        room.teacher.post(f"{work.url}/close")
    exported = str(csv_rows(room.teacher.get(f"{room.url}/exports/csv").content))
    assert "Unfinished" in exported
    assert "Not started" in exported
    (page,) = pages_of(room.teacher.get(f"{work.results}/students.pdf").content)
    assert "Ava Bell" in page
    assert "Wobbleton" in page


def test_it_resumes_on_another_device_and_a_repeat_or_a_second_answer_changes_nothing(
    room, ava, storage
):
    work = Assignment(room, count=3)
    seat = work.start(ava)
    sent = seat.play("answer", "Wobbleton")
    with storage.unchanged():
        assert seat.send(sent).json()["receipt"] == {"seq": sent["seq"]}
        assert seat.send({**sent, "value": "Austin", "seq": 2}).json()["code"] == "stale"
    seat.play("next")
    again = work.start(room.sign_in("Ava Bell"), attempt=2)
    assert (again.url, again.text) == (seat.url, seat.text)
    assert "Question 2 of 3" in again.text


@pytest.mark.parametrize(("keep", "grade"), [("first", "1/2"), ("best", "2/2"), ("latest", "0/2")])
def test_the_chosen_finished_attempt_counts(room, ava, keep, grade):
    work = Assignment(room, attempts=4, keep=keep)
    for number, answers in enumerate([(True, "no"), (True, True), ("no", "no"), (True,)], 1):
        work.do(ava, *answers, attempt=number)
    assert work.grades()["Ava Bell"] == grade
    assert work.scores()["Ava Bell"] == work.roll()["Ava Bell"] == grade.replace("/", " of ")
    assert (
        ava.read("/student/").of_class("list")[-1].all("strong")[0].text == work.roll()["Ava Bell"]
    )


def test_the_best_attempt_follows_a_correction_of_any_attempt(room, ava):
    work = Assignment(room, attempts=2)
    work.do(ava, "no", "no")
    work.do(ava, True, "no", attempt=2)
    marks = f"{work.results}/marks/{room.ids()['Ava Bell']}"
    assert room.teacher.read(marks).all("main")[0].all("form")[0]["action"] == "?attempt=2"
    went_on(room.teacher.post(f"{marks}?attempt=1", **{"mark-1": "right", "mark-2": "right"}))
    assert work.grades()["Ava Bell"] == "2/2"
    went_on(room.teacher.post(f"{marks}?attempt=1", **{"mark-1": "wrong", "mark-2": "wrong"}))
    assert work.grades()["Ava Bell"] == "1/2"
    assert room.teacher.get(f"{marks}?attempt=3").status_code == 404


def test_attempts_run_out_until_the_teacher_allows_more_and_an_old_button_uses_none(room, ava):
    work = Assignment(room)
    first = work.do(ava, True, True)
    assert work.ask_to_start(ava, 2).json()["code"] == "no_attempts_left"
    room.teacher.submit(work.url, attempts=2)
    assert work.start(ava, 1).url == first.url
    assert work.start(ava, 2).url != first.url


def told(work, ava, seat):
    """All that the student can read of it, short of the atlas."""
    pages = ("/student/", work.page, f"/student/results/{work.id}")
    return " ".join([str(seat.look().view), *(ava.read(url).text for url in pages)])


@pytest.mark.parametrize(
    ("reveal", "shown"),
    [("each", [True, True, True]), ("end", [False, True, True]), ("later", [False, False, True])],
)
def test_no_page_tells_an_answer_or_a_score_too_soon(room, ava, reveal, shown):
    work = Assignment(room, reveal=reveal, states="west", **due_in(1))
    seat = work.start(ava)
    first = reply(seat, "Wobbleton")
    seen = [first in told(work, ava, seat)]
    reply(seat, True)
    seat.play("next")
    seen.append(first in told(work, ava, seat))
    assert ("1 of 2" in told(work, ava, seat)) is shown[1]
    with clock.shifted(HOUR + 60):
        seen.append(first in told(work, ava, seat))
        assert "1 of 2" in ava.read("/student/").text
    assert seen == shown


def test_it_closes_when_due_and_carries_on_when_opened_again(room, ava, storage):
    work = Assignment(room, **due_in(1))
    seat = work.do(ava, True)
    seat.play("next")
    late = seat.move("answer", quizzes.capital(seat))
    with clock.shifted(HOUR + 60):
        ben = room.sign_in("Ben Cho")
        with storage.unchanged():
            assert seat.send(late).json()["code"] == "assignment_closed"
            assert work.ask_to_start(ben).json()["code"] == "assignment_closed"
        assert seat.view["go"] == work.page
        assert late["value"] not in ava.read(work.page).text
        assert ava.get(ATLAS).status_code == 200
        room.teacher.submit(work.url, **due_in(1))
        assert seat.send(late).status_code == 200
        assert work.grades()["Ava Bell"] == "2/2"


def test_the_atlas_and_games_close_for_an_open_question_but_not_for_long(app, room, ava):
    work, game = Assignment(room), games.start_own(ava, "trucking")
    seat = work.start(ava)
    question, held_up = seat.page.of_class("question")[0].text, seat.move("answer", "Wobbleton")
    assert seat.view["secondsLeft"] is None
    assert (ava.get(ATLAS).status_code, game.look().view["go"]) == (409, "/student/")
    assert room.sign_in("Ben Cho").get(ATLAS).status_code == 200
    with clock.shifted(601):
        with app.app_context():
            play.time_out_due_matches()
        assert (ava.get(ATLAS).status_code, game.look().view["go"]) == (200, None)
        assert question not in seat.look().text
        seat.play("resume")
        assert (question in seat.text, ava.get(ATLAS).status_code) == (True, 409)
        assert seat.send({**held_up, "seq": 2}).status_code == 200
        assert ava.get(ATLAS).status_code == 200


def test_a_live_lesson_runs_beside_it_and_calls_the_student_in(room, ava):
    work = Assignment(room)
    seat = work.start(ava)
    held_up = seat.move("answer", quizzes.capital(seat))
    desk = quizzes.start(room, name_only=True)
    assert seat.look().view["go"] == "/student/"
    assert ava.sit().match_id == desk.match_id
    assert seat.send(held_up).status_code == 200
    cal = room.sign_in("Cal Diaz", by_name_alone=True)
    desk.play("end")
    assert (work.ask_to_start(cal).status_code, cal.get(work.page).status_code) == (403, 403)
    assert work.page not in cal.get("/student/").text
    assert work.page in ava.get("/student/").text
    reply(seat, True)
    assert work.roll()["Ava Bell"] == "2 of 2"


@pytest.mark.parametrize(
    ("changed", "message"),
    [
        ({"due_day": "2020-01-01"}, "That due date has passed."),
        ({"due_day": "0001-01-01"}, "That due date has passed."),
        ({"due_day": "9999-12-31"}, "within a year"),
        ({"due_day": ""}, "Pick a due date."),
        ({"due_time": "25:00"}, "Not a valid time"),
        ({"attempts": "0"}, "Allow from 1 to 10 attempts."),
        ({"attempts": "9" * 400}, "Allow from 1 to 10 attempts."),
        ({"reveal": "never"}, "Not a valid choice"),
    ],
)
def test_bad_rules_are_explained_and_the_form_is_kept(room, storage, changed, message):
    form = {"states": "west", "count": 7, "way": "map", "attempts": 1, "keep": "best"}
    form |= {"reveal": "each", **due_in(2), **changed}
    with storage.unchanged():
        response = room.teacher.post(f"{room.url}/assignments/name-the-capital", **form)
    page = page_of(response)
    assert (response.status_code, message in page.text) == (422, True)
    assert next(box["value"] for box in page.all("input") if box.get("name") == "count") == "7"


def test_dates_are_the_schools_on_every_page_and_in_the_gradebooks_filter(app, room, ava):
    went_on(room.teacher.post("/teacher/time-zone", zone="Pacific/Honolulu"))
    assert room.teacher.post("/teacher/time-zone", zone="../etc").status_code == 422
    day = datetime.now(UTC).date() + timedelta(days=3)
    work = Assignment(room, due_day=day.isoformat(), due_time="20:30")
    with app.app_context():
        made = db.session.get_one(ClassSession, work.id)
        started, due = (datetime.fromtimestamp(t, UTC) for t in (made.started_at, made.due_at))
    assert f"{due:%F %T}" == f"{day + timedelta(days=1)} 06:30:59"
    for page in (room.teacher.read(work.url), ava.read(work.page)):
        assert f"{day:%B} {day.day}, {day.year} at 8:30" in page.text

    # These two are 24 hours apart, so at any time one of them has another date than the server.
    zones = {"Pacific/Honolulu": timedelta(hours=-10), "Pacific/Kiritimati": timedelta(hours=14)}
    for zone, offset in zones.items():
        went_on(room.teacher.post("/teacher/time-zone", zone=zone))
        there = (started + offset).date()
        book = room.teacher.read(f"{room.url}/gradebook?from={there}&to={there}")
        assert f"{there:%b} {there.day}, {there.year} #{work.id}" in book.text


def test_it_can_be_deleted_only_until_somebody_answers(room, ava):
    kept, dropped = Assignment(room), Assignment(room)
    kept.do(ava, True)
    dropped.start(ava)
    assert (
        room.teacher.call("POST", f"{kept.url}/delete").json()["code"] == "assignment_has_answers"
    )
    went_on(room.teacher.post(f"{dropped.url}/delete"))
    assert (ava.get(dropped.page).status_code, ava.get(kept.page).status_code) == (404, 200)


def test_an_attempt_has_no_desk_or_quizmaster(room, ava):
    work = Assignment(room)
    match = work.start(ava).match_id
    end = {"prompt": "round", "action": "end", "seq": 1}
    refused = [
        room.teacher.call("GET", f"/live/{match}/projector/view"),
        room.teacher.call("POST", f"/live/{match}/teacher/moves", json=end),
        room.teacher.call("POST", f"{work.results}/quizmaster/dismiss"),
    ]
    assert [response.status_code for response in refused] == [404] * 3


def test_a_ruling_holds_for_those_who_answered_and_those_who_answer_later(room, ava):
    work = Assignment(room, count=1)

    def rule(ruling, typed=""):
        went_on(room.teacher.post(f"{work.url}/questions", item=1, ruling=ruling, typed=typed))

    work.do(ava, "Wobbleton")
    assert "“Wobbleton”" in room.teacher.read(f"{work.url}/questions").text
    rule("accept", "Wobbleton")
    rule("throw_out")
    work.do(room.sign_in("Ben Cho"), "wobbleton!")
    work.do(room.sign_in("Cal Diaz"), "Elsewhere")
    assert set(work.roll().values()) == {"No score"}
    rule("put_back")
    assert list(work.grades().values()) == ["1/1", "1/1", "0/1"]
    rule("unaccept", "Wobbleton")
    assert set(work.grades().values()) == {"0/1"}


def test_a_students_answers_are_exported_with_them_and_go_with_them(app, room, ava, storage):
    work = Assignment(room, attempts=2)
    work.do(ava, "Wobbleton", "Wobbleton")
    work.do(ava, "Elsewhere", attempt=2)
    work.do(room.sign_in("Ben Cho"), True, True)
    went_on(room.teacher.post(f"{work.url}/questions", item=1, ruling="accept", typed="Wobbleton"))
    ava_id = room.ids()["Ava Bell"]
    with app.test_request_context():
        export = url_for("student_data.export", student_id=ava_id)
        delete = url_for("student_data.delete", student_id=ava_id)
    text = room.teacher.get(export).text
    assert (text.count("Wobbleton"), text.count("Elsewhere")) == (2, 1)
    went_on(room.teacher.post(delete))
    assert "wobbleton" not in str(storage.dump()).lower()
    assert work.roll() == work.scores() == {"Ben Cho": "2 of 2", "Cal Diaz": "Not started"}


def test_once_closed_it_prints_as_a_worksheet_for_whoever_could_not_do_it(room, ava):
    work = Assignment(room)
    seat = work.start(ava)
    capitals = {reply(seat, True), reply(seat, True)}
    assert room.teacher.call("POST", f"{work.results}/worksheet").status_code == 409
    room.teacher.post(f"{work.url}/close")
    assert {state.capital for state in called(Worksheet.copy(room, work.id).text("A"))} == capitals


def test_the_class_sheet_says_who_has_not_done_it(room, ava):
    work = Assignment(room, name="#Week <3>")
    work.do(ava, True, True)
    work.do(room.sign_in("Ben Cho"), True)
    (page,) = pages_of(room.teacher.get(f"{work.results}/class.pdf").content)
    assert ("(unfinished)" in page, "(not started)" in page) == (True, True)
    assert "#Week <3>" in page
    assert "#Week <3>" in ava.read("/student/").of_class("tasks")[0].text


def test_a_teachers_own_questions_about_no_state_can_be_assigned(app, room, ava):
    asked = Question(OWN_TEXT, ("Longest river?",), "Missouri", "", Skill.OWN, AnswerMode.TYPED)
    work = Assignment(room, count=1)
    with app.app_context(), write_transaction():
        made = db.session.get_one(ClassSession, work.id)
        terms = terms_of(made)
        made.settings = snapshots.encode(
            replace(terms, quiz=replace(terms.quiz, questions=(asked,)))
        )
    seat = work.start(ava)
    assert "Longest river?" in seat.text
    seat.play("answer", "missouri")
    assert ("Right!" in seat.text, seat.view["scene"]) == (True, None)
    assert "Longest river?" in ava.read(work.page).text
    page = pages_of(room.teacher.get(f"{work.results}/students.pdf").content)[0]
    assert all(words in page for words in ("1 of 1", "What you got right Missouri"))
