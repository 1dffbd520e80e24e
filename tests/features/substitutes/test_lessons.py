"""A substitute runs each kind of lesson, and learns no grade and no accommodation."""

import json
import re

import pytest
from sqlalchemy import update

from quizapp.core import clock, due_dates
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Student
from quizapp.lessons.map_test.lesson import WRITE, cell_prompt
from quizapp.live import shelving
from tests.support import games, quizzes, staffing
from tests.support.client import Live, View, went_on
from tests.support.markup import page_of
from tests.support.pdfs import pages_of

ACCOMMODATED = {
    "time": "unlimited",
    "fewer_choices": True,
    "any_spelling": True,
    "larger_text": True,
    "read_aloud": True,
    "word_bank": True,
    "fewer_states": True,
    "language": "es",
}


@pytest.fixture
def arrive(app, site, room, steady):
    def with_lesson(activity):
        _, link = staffing.plan(room, {staffing.today(app, room): activity}, states="northeast")
        return staffing.substitute(site, link)

    return with_lesson


def start(substitute, room):
    return went_on(substitute.post(f"/sub/classes/{room.id}/start"))


def choices(seat):
    return [button["data-value"] for button in seat.look().page.of_class("choice")]


def change_student(app, student_id, **values):
    with app.app_context(), write_transaction():
        db.session.execute(update(Student).filter_by(id=student_id).values(**values))


def dead_ends(storage, substitute, *urls):
    """Follow every link and press every button, from these pages on. Return those that fail."""
    todo, failed = list(urls), []
    for url in todo:
        response = substitute.get(url)
        if response.status_code != 200:
            failed.append(url)
            continue
        page = page_of(response)
        ways = [
            e.get("href") or e["data-view"] for e in page.all("a") + page.all(having="data-view")
        ]
        todo += [way for way in dict.fromkeys(ways) if way not in todo]
        for form in (form for form in page.all("form") if form.get("method") == "post"):
            boxes = form.all("input", having="name") + form.all("button", having="name")
            before = storage.snapshot()
            sent = substitute.twin().call(
                "POST", form["action"], data={b["name"]: b["value"] for b in boxes}
            )
            storage.restore(before)
            failed += [form["action"]] * (sent.status_code >= 400)
    return failed


@pytest.mark.slow
def test_a_review_is_run_from_the_projector_and_is_the_teachers_afterwards(room, arrive):
    substitute, name = arrive("review"), next(iter(room.ids()))
    board = Live(substitute, start(substitute, room))
    assert start(substitute, room) == board.url
    seat = room.sign_in(name).sit()
    board.play("next")
    seat.play("answer", choices(seat)[0])
    for action in ("pause", "resume", "reveal", "end"):
        board.play(action)
    assert re.match("[01] of 1", quizzes.scores(room)[name])
    assert "See the results" in room.teacher.read(f"{room.url}/staff").text
    assert start(substitute, room) != board.url
    assert substitute.call("GET", f"{board.url}/view").json()["go"] == "/sub/"


def test_a_quizs_screens_are_the_same_whoever_was_right_and_whoever_has_accommodations(
    app, room, arrive, storage
):
    substitute, ids = arrive("review"), room.ids()
    url, names = start(substitute, room), list(ids)[:2]
    students = [room.sign_in(name) for name in names]

    def play(first, second, accommodated):
        with storage.undone_afterwards():
            board, seats = Live(substitute, url), [student.sit() for student in students]
            desk = Live(room.teacher, url.replace("projector", "teacher"))
            board.play("next")
            right = desk.look().page.all("details")[0].all("strong")[0].text
            if accommodated:
                change_student(app, ids[names[0]], **ACCOMMODATED)
            wrong = next(choice for choice in choices(seats[0]) if choice != right)
            wrong = play.wrong = getattr(play, "wrong", wrong)
            for seat, is_right in zip(seats, (first, second), strict=True):
                seat.play("answer", right if is_right else wrong)
            seen = [board.look().view]
            for action in ("reveal", "end"):
                board.play(action)
                desk.projector()  # The teacher's copy of this screen must not be handed on.
                seen += [board.view, board.look().view]
            return json.dumps(seen), desk.projector().text

    (one, teachers), (other, _) = play(True, False, True), play(False, True, False)
    assert one == other
    assert names[0].split()[0] in teachers
    assert names[0].split()[0] not in one


@pytest.mark.slow
@pytest.mark.parametrize(
    ("prompt", "action", "value"),
    [("review-1", "throw_out", ""), ("review-1", "correct", "{}"), ("options", "podium", "on")],
)
def test_a_substitute_cannot_change_a_grade(room, arrive, storage, prompt, action, value):
    substitute = arrive("review")
    board = Live(substitute, start(substitute, room))
    board.play("next")
    board.play("reveal")
    move = {"prompt": prompt, "action": action, "value": value, "seq": board.view["seq"] + 1}
    with storage.unchanged():
        assert board.send(move).status_code == 403


@pytest.mark.slow
def test_the_teachers_own_lessons_stay_closed(room, arrive, storage):
    substitute = arrive("review")
    board = Live(substitute, start(substitute, room))
    board.play("end")
    desk = quizzes.start(room)
    assert board.look().view["go"] == "/sub/"
    with storage.unchanged():
        assert substitute.call("GET", desk.projector().url).status_code == 404
        name_only = f"/teacher/sessions/{storage.latest_session_id()}/name-only"
        assert substitute.call("POST", name_only, data={"allowed": "yes"}).status_code == 404
        refused = substitute.post(f"/sub/classes/{room.id}/start")
    assert "Another lesson is running" in page_of(refused).text


@pytest.mark.slow
def test_a_quiz_has_no_dead_link_and_comes_back_when_it_was_put_away(
    app, site, room, arrive, storage
):
    substitute = arrive("review")
    board = Live(substitute, start(substitute, room))
    room.teacher.post(f"{room.url}/requests", allowed="yes")
    site.browser().post(f"/join/{room.code}", name="Eve")
    change_student(app, next(iter(room.ids().values())), locked_until=clock.now() + 60)
    assert "Unlock sign-in" in board.look().text
    assert dead_ends(storage, substitute, "/sub/", board.url) == []
    with app.app_context(), clock.shifted(3 * 3600):
        shelving.shelve_idle()
    assert "Put away" in board.look().text
    assert dead_ends(storage, substitute, board.url) == []
    assert start(substitute, room) == board.url
    board.play("end")
    assert "podium" not in board.offers


@pytest.mark.slow
def test_a_board_game_is_dealt_watched_and_ended_with_no_dead_link(room, arrive, storage):
    substitute = arrive("board-game")
    url = start(substitute, room)
    games.in_lobby(room, list(room.ids()))
    assert dead_ends(storage, substitute, url) == []
    games.in_lobby(room, list(room.ids()))
    home = url.removesuffix("/projector")
    assert substitute.call("POST", f"{home}/deal").status_code == 204
    assert "Table 1" in View(substitute, url).text
    assert dead_ends(storage, substitute, url) == []
    assert substitute.call("GET", f"{home}/teacher/view").status_code == 404
    assert substitute.call("POST", f"{home}/end").status_code == 204
    assert "The game has ended" in substitute.read("/sub/").text


@pytest.mark.slow
@pytest.mark.parametrize(("activity", "words"), [("teach", "Montpelier"), ("practice", "Practice")])
def test_the_tour_and_practice_start_with_one_press(room, arrive, storage, activity, words):
    substitute = arrive(activity)
    url = start(substitute, room)
    assert words in substitute.read(url if activity == "teach" else f"{url}/view").text
    assert dead_ends(storage, substitute, url) == []
    assert substitute.get(f"{url}/test/A.pdf").status_code == 404


@pytest.mark.slow
@pytest.mark.parametrize("has_later_date", [False, True])
def test_a_test_is_opened_counted_and_closed_but_a_later_date_stands(
    app, room, arrive, storage, has_later_date
):
    substitute = arrive("test")
    test_id, ids = storage.latest_session_id(), room.ids()
    first, second, *_ = ids
    if has_later_date:
        with app.app_context():
            test = db.session.get_one(ClassSession, test_id)
            due_dates.extend(test, [ids[second]], clock.now() + 3 * 24 * 3600)
    board, starting = View(substitute, start(substitute, room)), f"/student/tests/{test_id}/start"
    student = room.sign_in(first)
    copy = Live(student, went_on(student.post(starting)))
    copy.send({"prompt": cell_prompt(1), "action": WRITE, "value": "Narnia", "seq": 1})
    assert f"0 of {len(ids)} handed in 1 still working" in board.look().text
    assert not any(name.split()[0] in board.text for name in ids)
    assert dead_ends(storage, substitute, board.url) == []

    went_on(substitute.post(f"{board.url}/test/close"))
    assert board.look().view["go"] == "/sub/"
    assert "The test is closed" in substitute.read("/sub/").text
    assert "Narnia" in room.teacher.read(f"/teacher/tests/{test_id}/answers").text
    with app.app_context():
        test = db.session.get_one(ClassSession, test_id)
        assert due_dates.is_closed_for(test, ids[second]) is not has_later_date


@pytest.mark.slow
def test_a_test_that_the_teacher_deleted_is_made_again(room, arrive, storage):
    substitute = arrive("test")
    deleted = storage.latest_session_id()
    went_on(room.teacher.post(f"/teacher/tests/{deleted}/delete"))
    went_on(substitute.post(f"/sub/classes/{room.id}/test/print", version="A"))
    assert storage.latest_session_id() > deleted


@pytest.mark.slow
def test_the_printed_test_is_the_same_whoever_has_accommodations(app, room, arrive):
    substitute, (name, student_id) = arrive("test"), next(iter(room.ids().items()))
    url = went_on(substitute.post(f"/sub/classes/{room.id}/test/print", version="B"))
    (plain,) = pages_of(substitute.get(url).content)
    change_student(app, student_id, **ACCOMMODATED)
    assert pages_of(substitute.get(f"{url}?part={student_id}").content) == [plain]
    assert name not in plain
    assert "Albany" not in plain


@pytest.mark.slow
def test_a_substitute_helps_a_child_in_and_sees_nothing_more_of_them(app, site, room, arrive):
    substitute, (name, student_id) = arrive("practice"), next(iter(room.ids().items()))
    roster = f"/sub/classes/{room.id}/students"
    pages = roster, f"{roster}/{student_id}", "/sub/", f"/sub/classes/{room.id}/view"
    before = [substitute.read(url).text for url in pages]
    change_student(app, student_id, number="00731", **ACCOMMODATED)
    assert [substitute.read(url).text for url in pages] == before

    change_student(app, student_id, locked_until=clock.now() + 60)
    assert f"{name} (locked out)" in substitute.read(roster).text
    went_on(substitute.post(f"{pages[1]}/unlock"))
    child, secret = site.browser(), substitute.read(pages[1]).of_class("secret")[0].text.lower()
    went_on(child.post(room.door(name), secret=secret))
    went_on(substitute.post(f"{pages[1]}/free-name"))
    assert child.call("GET", "/student/").status_code == 401

    stranger = room.teacher.make_class("Zed Young").ids()["Zed Young"]
    went_on(room.teacher.post(f"/teacher/students/{student_id}/remove"))
    assert {substitute.get(f"{roster}/{i}").status_code for i in (stranger, student_id)} == {404}
