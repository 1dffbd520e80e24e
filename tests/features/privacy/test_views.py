"""The export, the confirmations and the prompt, as a teacher meets them."""

import pytest
from sqlalchemy import select

from quizapp.core import clock, database, marks
from quizapp.core.database import db
from quizapp.core.database.scrubbing import Scrub
from quizapp.core.i18n.refusals import MESSAGES
from quizapp.core.models import Mark, SchoolClass, Student
from quizapp.features.privacy import operations as erasing
from quizapp.features.privacy import retention
from quizapp.live import sessions
from tests.support import games, practice, quizzes
from tests.support import history as traces
from tests.support.assignments import Assignment
from tests.support.client import went_on
from tests.support.markup import page_of
from tests.support.routes import GETS
from tests.support.school import MARKUP


def export(teacher, student_id):
    response = teacher.get(f"/teacher/students/{student_id}/data.txt")
    assert response.headers["Content-Type"] == "text/plain; charset=utf-8"
    assert response.headers["Content-Disposition"].startswith("attachment;")
    return response.content.decode("utf-8-sig")


@pytest.fixture
def zephyrine(app, room, monkeypatch):
    """Her id. She has done everything that a student can."""
    monkeypatch.setattr(sessions, "new_seed", lambda: "fifty")
    with app.app_context():
        return traces.History(db.session.get_one(SchoolClass, room.id)).student.id


def test_the_export_has_all_of_a_removed_student_and_nobody_else(app, room, teacher, zephyrine):
    went_on(teacher.post(f"/teacher/students/{zephyrine}/remove"))
    text = export(teacher, zephyrine)
    with app.app_context():
        secret = db.session.get_one(Student, zephyrine).secret
        stored = marks.for_teacher(
            Mark.student_id == zephyrine, excused=True, every_attempt=True
        ).standing()
    for line in (
        "First name: Zéphyrine",
        f"Student number: {traces.NUMBER}",
        "Removed from the class: yes",
        f"Answered: {traces.ACCEPTED} (typed)",
        f"Answered: {traces.AT_TABLE} (typed)",
        f"Sent but not graded: {traces.SKIPPED}",
        f"Typed but not sent: {traces.DRAFT}",
        "Corrected to: Right",
        "excused from it",
        "was the Quizmaster",
        "You started with",
    ):
        assert line in text
    assert text.count("Graded: ") == len(stored)
    assert text.count("Corrected to") == 1
    absent = (*room.ids(), "Ava ", "Cho", traces.CLASSMATES_ANSWER, traces.CARD, secret, room.code)
    assert [word for word in absent if word in text.replace("Choices", "")] == []


def test_every_students_export_is_unchanged_by_deleting_a_classmate(room, teacher, zephyrine):
    def exports():
        lines = (export(teacher, found).splitlines() for found in ids)
        changing = ("Exported", "Signed in", "It is this student's own game")
        return [[line for line in text if not line.startswith(changing)] for text in lines]

    ids = set(room.ids().values()) - {zephyrine}
    before = exports()
    went_on(teacher.post(f"/teacher/students/{zephyrine}/delete"))
    assert exports() == before


def test_the_export_words_a_shopping_game(room, teacher, move_bots):
    desk = games.start(room, "shopping", players=2)
    players = games.seat_all(desk, room, ["Ava Bell"])
    ava = room.ids()["Ava Bell"]
    games.play_out(players, move_bots, until=lambda _: "Graded" in export(teacher, ava))
    text = export(teacher, ava)
    assert "(Money; " in text
    assert "Left in your wallet" in text


@pytest.fixture
def studious(app, room):
    """Ava's id. Two years ago she practiced twice, and made two attempts at an assignment."""
    with clock.shifted(-730 * 24 * 3600):
        ava = room.sign_in("Ava Bell")
        homework = Assignment(room, name="Week 3", count=1, attempts=2)
        for attempt, answer in enumerate(("Paris", True), 1):
            homework.do(ava, answer, attempt=attempt).play("next")
        for _ in range(2):
            practice.give_up(practice.start(ava))
    return room.ids()["Ava Bell"]


def test_practice_and_assignments_go_by_their_own_names(room, teacher, studious):
    text = export(teacher, studious)
    assert (text.count("\nPractice, "), text.count("\nWeek 3, ")) == (2, 1)
    assert text.index("Attempt 1") < text.index("Answered: Paris") < text.index("Attempt 2")
    for url in (f"/teacher/students/{studious}/delete", f"{room.url}/delete"):
        listed = teacher.read(url).text
        assert all(n in listed for n in ("1 lesson or assignment", "0 games", "2 rounds of"))
    homework, rounds = teacher.read("/teacher/privacy/old").of_class("list")[0].all("li")
    assert homework.text.startswith("Week 3")
    assert "· assignment 2 graded answers" in homework.text
    assert rounds.text.startswith("2 rounds of practice")


def test_markup_stays_text_in_the_export(school):
    text = export(school.person("teacher"), school.values["student_id"])
    assert f"Answered: {MARKUP} (typed)" in text


def test_every_page_of_a_class_still_opens_after_a_deletion(school):
    from_room, at_table = school.values, school.other_values["results.show_game"]
    teacher = school.person("teacher")
    for student_id in (from_room["student_id"], at_table["student_id"]):
        page = teacher.read(teacher.submit(f"/teacher/students/{student_id}/delete"))
        assert "The student is deleted" in page.text
        assert "Ava" not in page.text
        assert teacher.get(f"/teacher/students/{student_id}").status_code == 404
    for view in (school.desk, school.desk.projector(), school.game, school.players[1]):
        assert "Ava" not in view.look().text
    results = next(route for route in GETS if route.endpoint == "results.show_game")
    for url in (
        f"/teacher/sessions/{from_room['session_id']}",
        school.url(results),
        school.room.url,
    ):
        assert "Ava" not in teacher.read(url).text
    assert school.person("student").call("GET", "/student/").status_code == 401


def test_a_second_tap_that_loses_the_race_is_not_an_error(app, room, teacher, monkeypatch):
    delete, ava = erasing.delete_student, room.ids()["Ava Bell"]

    def beaten_to_it(student):
        db.session.rollback()
        with app.app_context():
            delete(db.session.scalar(select(Student).filter_by(id=ava)))
        return delete(student)

    monkeypatch.setattr(erasing, "delete_student", beaten_to_it)
    assert teacher.post(f"/teacher/students/{ava}/delete").status_code == 404


def test_the_teacher_is_told_while_traces_may_be_left(room, teacher, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(database, "scrub", lambda *_: Scrub.PUT_OFF)
        page = teacher.read(teacher.submit(f"/teacher/students/{room.ids()['Ava Bell']}/delete"))
    assert "will clean the last traces" in page.text
    page = teacher.read("/teacher/privacy")
    assert "Traces of something deleted are waiting" in page.text
    assert "Clean the database file" in [button.text for button in page.all("button")]
    assert (
        "No traces are waiting"
        in teacher.read(went_on(teacher.post("/teacher/privacy/clean"))).text
    )


def test_an_archived_class_is_listed_apart_and_its_code_shows_no_names(site, room, teacher):
    door, secret, waiting = room.door("Ava Bell"), room.secret("Ava Bell"), site.browser()
    home = teacher.read(went_on(teacher.post(f"{room.url}/archive")))
    assert not home.of_class("tile")
    assert "Archived Room 12" in home.text
    assert "Ava Bell" in room.view().text
    for page in (site.browser().read(f"/join/{room.code}"), site.browser().read(door)):
        assert MESSAGES["class_closed"] in page.text
        assert "Ava" not in page.text
    assert went_on(site.browser().post(door, secret=secret)) == "/"
    assert waiting.call("GET", f"/join/{room.code}/waiting/view").is_client_error

    home = teacher.read(went_on(teacher.post(f"{room.url}/bring-back")))
    assert (len(home.of_class("tile")), "Archived" in home.text) == (1, False)
    assert room.sign_in("Ava Bell").get("/student/").status_code == 200


def test_a_class_goes_only_after_its_name_is_typed(room, teacher, storage):
    with storage.unchanged():
        refused = teacher.post(f"{room.url}/delete", name="Room 2")
    assert MESSAGES["class_name_differs"] in page_of(refused).text
    page = teacher.read(teacher.submit(f"{room.url}/delete", name="Room 12"))
    assert "The class is deleted" in page.text
    assert teacher.get(room.url).status_code == 404


def test_old_results_prompt_and_go_only_when_the_teacher_agrees(room, teacher, storage):
    def prompted():
        return "See the old results" in teacher.read("/teacher/").text

    with clock.shifted(-100 * 24 * 3600):
        desk = quizzes.start(room)
        quizzes.ask(desk, {room.sign_in("Ava Bell").sit(): True})
        desk.play("end")
    assert not prompted()
    teacher.submit("/teacher/privacy", keep_months="3")
    assert prompted()
    went_on(teacher.post("/teacher/privacy/old/later"))
    assert (prompted(), len(room.session_ids())) == (False, 1)
    assert "You will be asked again on" in teacher.read("/teacher/privacy").text

    review = teacher.read("/teacher/privacy/old")
    assert [row.text[-26:] for row in review.all("li")] == ["1 graded answer, 1 student"]
    with storage.unchanged():
        stale = retention.Overdue(None, ()).fingerprint
        assert teacher.post("/teacher/privacy/old/delete", listed=stale).status_code == 409
    (listed,) = (box["value"] for box in review.all("input") if box["name"] == "listed")
    went_on(teacher.post("/teacher/privacy/old/delete", listed=listed))
    assert (prompted(), room.session_ids(), len(room.ids())) == (False, [], 3)


@pytest.mark.parametrize("months", ["", "0", "-1", "7", "nope", "9" * 5000], ids=lambda v: v[:5])
def test_a_setting_that_is_not_offered_is_refused(teacher, storage, months):
    with storage.unchanged():
        assert teacher.post("/teacher/privacy", keep_months=months).status_code == 422
