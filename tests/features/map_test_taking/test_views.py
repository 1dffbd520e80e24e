"""A map test on devices, from Start to the grade."""

from functools import partial

import pytest

from quizapp.core import clock, due_dates, excusals, marks
from quizapp.core.database import db
from quizapp.core.models import Mark, Match, Student
from quizapp.core.purposes import Purpose
from quizapp.features.results import operations as results
from quizapp.geography import states
from quizapp.lessons.interface import Marked, Verdict
from quizapp.lessons.map_test.sheet import Column, Spelling, Version
from quizapp.live.details import Details
from quizapp.live.self_paced import attempts, map_attempts
from quizapp.live.self_paced.terms import terms_of
from quizapp.live.timekeeping import Timekeeper
from tests.support.assignments import Assignment
from tests.support.client import Live, went_on
from tests.support.device_tests import HOUR, Copy, DeviceTest
from tests.support.map_tests import accommodate
from tests.support.markup import page_of

AVA, BEN, CAL = "Ava Bell", "Ben Cho", "Cal Diaz"
FLORIDA = {"FL state": "Florida", "FL capital": "Talahassee", "FL abbreviation": "FL"}


@pytest.fixture
def ava(room):
    return room.sign_in(AVA)


@pytest.fixture
def test(app, room):
    return DeviceTest(app, room, spelling=Spelling.HALF)


def grades(test):
    """Each graded student's points and cells, by name."""
    with test.app.app_context():
        found = marks.for_teacher(Match.session_id == test.id).scores(Mark.student_id)
        return {db.session.get(Student, n).name: (s.points, s.asked) for (n,), s in found.items()}


def give_three_hours(test, name):
    ids = [test.room.ids()[name]]
    test.change(lambda session: due_dates.extend(session, ids, clock.now() + 3 * HOUR))


def enter_paper(test, name):
    """Every cell is right."""

    def enter(session):
        seat = map_attempts.paper_seat(session, db.session.get(Student, student_id), Version.A)
        for item, question in enumerate(terms_of(session).quiz.questions, 1):
            marks.record(seat, Marked(seat.number, item, question, "", Verdict.RIGHT, clock.now()))
        attempts.choose_counted(session, student_id)

    student_id = test.room.ids()[name]
    test.change(enter)


def test_answers_follow_a_child_to_another_device_and_are_graded_at_hand_in(test, room, ava):
    home = ava.read("/student/").text
    assert ("Start the test" in home, "Your map" in home) == (True, False)
    first = test.start(ava, FLORIDA)
    second = test.start(room.sign_in(AVA))
    assert (second.url, second.typed) == (first.url, FLORIDA)
    assert "Ava Bell Working: 3 of 6 filled in" in test.progress()
    assert grades(test) == {}
    assert second.hand_in().json()["view"]["go"] == test.page
    assert grades(test) == {AVA: (2.5, 6)}
    assert first.look().write("NC state", "North Carolina").json()["code"] == "over"
    assert went_on(ava.get(went_on(test.ask_to_start(ava)))) == test.page


def test_no_result_reaches_a_child_until_the_last_classmate_is_out_of_time(test, room, ava):
    test.take(ava, FLORIDA)
    give_three_hours(test, BEN)

    def told():
        pages = (test.page, "/student/", f"/student/results/{test.id}")
        return ["of 6" in ava.read(url).text for url in pages]

    with clock.shifted(2 * HOUR):
        assert told() == [False] * 3
        assert "Raleigh" not in ava.read(test.page).text
    with clock.shifted(4 * HOUR):
        assert told() == [True] * 3
        assert "Raleigh" in ava.read(test.page).text


@pytest.mark.slow
def test_the_page_names_no_answer_and_offers_no_spelling_help(app, room, ava):
    copy = DeviceTest(app, room, states()).start(ava)
    page = ava.get(copy.url)
    html = page.text.replace("Lincoln", "")
    assert [s.postal for s in states().values() if s.name in html or s.capital in html] == []
    boxes = page_of(page).all("table")[0].all("input")
    assert len(boxes) == 150
    helps = {(box["autocomplete"], box["autocorrect"], box["spellcheck"]) for box in boxes}
    assert helps == {("off", "off", "false")}


@pytest.mark.slow
def test_neighbors_on_the_class_list_get_different_numbers(test, room):
    def numbering(name):
        student = room.sign_in(name)
        return [
            row["data-at"] for row in student.read(test.start(student).url).all(None, "data-at")
        ]

    assert numbering(AVA) == numbering(CAL) != numbering(BEN)


def test_whatever_holds_answers_is_shut_until_hand_in_however_long_that_takes(test, room, ava):
    homework = Assignment(room).start(ava)
    copy = test.start(ava)

    def shut():
        pages = [ava.call("GET", f"/student/{name}") for name in ("atlas", "tours")]
        return [
            *(response.status_code == 409 for response in pages),
            homework.look().view["go"] == "/student/",
            "Practice" not in ava.read("/student/").text,
        ]

    with clock.shifted(HOUR / 2):
        Timekeeper(test.app).tick()
        assert shut() == [True] * 4
        assert ava.call("POST", "/student/practice").json()["code"] == "facts_hidden"
        copy.hand_in()
        assert shut() == [False] * 4


def test_the_clock_grades_what_was_typed_and_a_blank_copy_is_no_zero(test, room, ava):
    test.start(ava, FLORIDA)
    test.start(room.sign_in(BEN))
    cal = test.start(room.sign_in(CAL), FLORIDA)
    give_three_hours(test, CAL)
    with clock.shifted(2 * HOUR):
        Timekeeper(test.app).tick()
        assert grades(test) == {AVA: (2.5, 6)}
        assert "Ben Cho Typed nothing" in test.progress()
        assert cal.look().view["go"] is None
        assert test.ask_to_start(ava).json()["code"] == "map_test_closed"


@pytest.mark.parametrize("in_time", [FLORIDA, {}])
@pytest.mark.slow
def test_late_answers_are_kept_and_count_when_the_teacher_says(test, ava, in_time):
    copy = test.start(ava, in_time)
    test.close()
    assert copy.write("NC capital", "Raleigh").json()["view"]["go"] == test.page
    before = {AVA: (2.5, 6)} if in_time else {}
    assert grades(test) == before
    assert "1 answer arrived after the test closed" in test.progress()
    assert "your teacher can count them" in ava.read(test.page).text
    for _press in range(2):
        went_on(test.press(AVA, "count-late"))
        assert grades(test) == {AVA: (3.5 if in_time else 1, 6)}
    assert "arrived after" not in test.progress()


@pytest.mark.slow
def test_after_reopening_a_graded_copy_goes_on_only_if_the_teacher_says(test, room, ava):
    ben = room.sign_in(BEN)
    test.take(ben, FLORIDA)
    first, cal = test.start(ava, FLORIDA), room.sign_in(CAL)
    test.start(cal)
    test.close()
    first.write("NC state", "North Carolina")
    test.progress()
    test.open()

    def can_work():
        return [test.start(each).view["go"] is None for each in (ava, ben, cal)]

    assert can_work() == [False, False, True]
    for _press in range(2):
        went_on(room.teacher.post(f"{test.url}/hand-back"))
    assert can_work() == [True, False, True]
    second = test.start(ava)
    assert second.typed == FLORIDA | {"NC state": "North Carolina"}
    assert grades(test)[AVA] == (2.5, 6)
    for cell in FLORIDA:
        second.write(cell, "")
    second.hand_in()
    assert grades(test) == {AVA: (1, 6), BEN: (2.5, 6)}


@pytest.mark.slow
def test_a_device_that_was_offline_all_through_a_reopening_still_delivers(test, room, ava):
    offline = test.start(ava, {"FL state": "Georgia", "FL capital": "Miami"})
    test.close()
    test.progress()
    test.open()
    room.teacher.post(f"{test.url}/hand-back")
    spare = test.start(room.sign_in(AVA), {"FL capital": "Tallahassee"})
    for cell, text in {"FL state": "Florida", "FL capital": "Tampa", "NC state": "N"}.items():
        offline.write(cell, text)
    assert spare.typed == {"FL state": "Florida", "FL capital": "Tallahassee", "NC state": "N"}


@pytest.mark.slow
def test_a_live_lesson_waits_for_a_child_who_is_in_the_middle_of_a_test(test, room, ava):
    assert "Start the test" in ava.read(f"/go/{room.code}/{test.id}").text
    copy = test.start(ava, FLORIDA)
    desk = room.start("name-the-capital")
    assert desk.look().text.count("Taking a test") == 1
    assert (copy.typed, copy.view["go"]) == (FLORIDA, None)
    assert ava.call("GET", "/student/atlas").status_code == 409
    home = ava.read("/student/")
    assert all(words in home.text for words in ("Keep going", "you can join after you hand in"))
    assert ava.get(home.all("main")[0]["data-view"]).json()["go"] is None
    assert copy.write("NC state", "North Carolina").status_code == 200
    copy.hand_in()
    assert ava.get(ava.read(test.page).all("main")[0]["data-view"]).json()["go"] == "/student/"
    assert "Taking a test" not in desk.look().text
    assert went_on(ava.get("/student/")).startswith("/live/")


@pytest.mark.slow
def test_a_child_in_the_middle_of_a_test_is_no_guest_in_a_classmates_game(test, room, ava):
    copy, ben = test.start(ava), room.sign_in(BEN)
    assert "Ava" not in ben.read("/student/guests/").text
    copy.hand_in()
    assert "Ava" in ben.read("/student/guests/").text


@pytest.mark.slow
def test_a_childs_result_is_read_without_classmates_and_is_the_same(test, room, ava):
    test.take(ava, FLORIDA)
    enter_paper(test, BEN)
    test.rule("NC capital", "throw_out")

    def read(session, alone):
        student = db.session.get(Student, ava_id)
        found = results.of_session(session, student if alone else None)
        mine = found.of(ava_id)
        lines = [(line.number, line.item.question, line.given, line.verdict) for line in mine.lines]
        return found.items[0].score.asked, (mine.score, mine.progress, lines)

    ava_id = room.ids()[AVA]
    alone, among = (test.change(partial(read, alone=alone)) for alone in (True, False))
    assert (alone[0], among[0], alone[1]) == (1, 2, among[1])
    assert (alone[1][0].points, alone[1][0].asked) == (2.5, 5)


@pytest.mark.slow
def test_a_test_that_is_handed_back_takes_its_child_out_of_a_live_quiz(test, room, ava):
    test.take(ava, FLORIDA)
    room.start("name-the-capital")
    seat = Live(ava, went_on(ava.get("/student/")))
    assert seat.look().view["go"] is None
    test.press(AVA, "hand-back")
    assert seat.look().view["go"] == "/student/"
    assert "Keep going" in ava.read("/student/").text


@pytest.mark.slow
@pytest.mark.parametrize("how", ["handed in", "on paper", "excused"])
def test_results_show_once_the_child_with_a_later_date_is_done(test, room, ava, how):
    test.take(ava, FLORIDA)
    give_three_hours(test, BEN)
    ben, ben_id = room.sign_in(BEN), room.ids()[BEN]
    with clock.shifted(2 * HOUR):
        copy = test.start(ben, FLORIDA)
        assert "Raleigh" not in ava.read(test.page).text
        if how == "handed in":
            copy.hand_in()
        elif how == "on paper":
            enter_paper(test, BEN)
        else:
            test.change(lambda it: excusals.excuse(it, db.session.get(Student, ben_id), True))
        assert "Raleigh" in ava.read(test.page).text
        assert "2.5 of 6" in ava.read("/student/").text
        if how == "handed in":
            assert "Your map" in ben.read("/student/").text
            test.press(BEN, "hand-back")
            assert "Raleigh" not in ava.read(test.page).text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "told"), [(FLORIDA, "You already knew 3 answers!"), ({}, "Your trip starts here!")]
)
def test_a_pre_test_leads_with_what_the_child_knew(app, room, ava, typed, told):
    test = DeviceTest(app, room, details=Details(purpose=Purpose.PRE_TEST))
    assert "skip the rest" in ava.read("/student/").text
    test.take(ava, typed)
    test.close()
    page = ava.read(test.page)
    assert all(words in page.text for words in (told, "not part of your grade"))
    (folded,) = page.all("details")
    assert page.text.count(" of 6") == folded.text.count(" of 6") == 1
    (listed,) = ava.read("/student/").of_class("home__results")
    assert "Your starting point" in listed.text
    assert " of 6" not in listed.text
    assert " of 6" in room.teacher.read(f"/teacher/students/{room.ids()[AVA]}").text
    ava_id = room.ids()[AVA]
    test.change(lambda it: excusals.excuse(it, db.session.get(Student, ava_id), True))
    assert "Excused" in ava.read("/student/").of_class("home__results")[0].text


@pytest.mark.slow
def test_a_test_that_is_handed_back_keeps_its_answers_and_the_teachers_corrections(test, room, ava):
    test.take(ava, {"FL state": "The sunny one", "NC capital": "Durham"})
    correct = f"/teacher/sessions/{test.id}/marks/{room.ids()[AVA]}"
    names = [f"mark-{test.items[cell]}" for cell in ("FL state", "NC capital")]
    room.teacher.post(correct, **dict.fromkeys(names, "right"))
    assert grades(test)[AVA] == (2, 6)
    for _press in range(2):
        went_on(test.press(AVA, "hand-back"))
    test.take(ava, {"NC capital": "Charlotte"})
    assert grades(test)[AVA] == (1, 6)
    test.rule("NC capital", "throw_out")
    test.rule("NC capital", "put_back")
    with test.app.app_context():  # Mastery reads every attempt, and must meet each cell once.
        every = marks.for_teacher(Match.session_id == test.id, every_attempt=True)
        assert every.scores()[()].asked == 6
    test.close()
    assert test.press(AVA, "hand-back").json()["code"] == "cannot_hand_back"


@pytest.mark.slow
def test_a_ruling_holds_for_the_same_words_now_and_later_and_can_be_undone(test, room, ava):
    typed = {"FL capital": "Talahassee", "NC capital": "Roll town"}
    test.take(ava, typed)
    page = room.teacher.read(f"{test.url}/answers").text
    assert "“Talahassee” × 1" in page  # noqa: RUF001
    went_on(test.rule("FL capital", "accept", "talahassee"))
    went_on(test.rule("NC capital", "half", "Roll town"))
    went_on(test.rule("FL state", "throw_out"))
    test.take(room.sign_in(BEN), typed | {"NC capital": "roll town"})
    assert grades(test) == {AVA: (1.5, 5), BEN: (1.5, 5)}
    test.rule("FL capital", "undo", "Talahassee")
    test.rule("NC capital", "accept", "Roll town")
    test.rule("FL state", "put_back")
    test.take(room.sign_in(CAL), typed)
    test.rule("NC capital", "undo", "Roll town")
    assert grades(test) == dict.fromkeys((AVA, BEN, CAL), (0.5, 6))
    assert test.rule("FL capital", "accept", "Miami").json()["code"] == "nothing_to_accept"
    assert test.rule("FL capital", "bless").status_code == 400


@pytest.mark.slow
def test_the_name_of_another_place_is_listed_only_on_request(test, room, ava):
    typed = {"FL state": "Georgia", "FL capital": "Tally town", "FL abbreviation": "FA"}
    test.take(ava, typed)
    for query, listed in (("", [False, True, False]), ("?all=1", [True] * 3)):
        page = room.teacher.read(f"{test.url}/answers{query}").text
        assert [f"“{text}”" in page for text in typed.values()] == listed


@pytest.mark.parametrize("paper_first", [True, False])
@pytest.mark.slow
def test_a_paper_gives_the_grade_whenever_the_device_is_collected(test, room, ava, paper_first):
    test.start(ava, FLORIDA)
    steps = [lambda: enter_paper(test, AVA), lambda: (test.close(), test.progress())]
    for step in steps if paper_first else reversed(steps):
        step()
    assert grades(test) == {AVA: (6, 6)}
    enter_paper(test, BEN)
    test.open()
    assert test.ask_to_start(room.sign_in(BEN)).json()["code"] == "map_test_on_paper"


@pytest.mark.slow
def test_accommodations_shape_one_childs_copy(app, room, ava):
    test = DeviceTest(app, room, ("NC", "SC", "ND", "SD", "NM", "NY"))
    accommodate(room, AVA, word_bank="y", language="es")
    accommodate(room, BEN, fewer_states="y")
    hers = ava.read(test.start(ava).url)
    words = [button.text for button in hers.of_class("bank")[0].all("button")]
    assert words[:3] == ["Carolina del Norte", "Carolina del Sur", "Dakota del Norte"]
    ben = room.sign_in(BEN)
    copy = test.start(ben)
    assert not ben.read(copy.url).of_class("bank")
    copy.hand_in()
    assert grades(test) == {BEN: (0, 9)}


@pytest.mark.slow
def test_a_retake_asks_only_the_missed_cells_and_gives_the_state_if_it_was_known(app, room, ava):
    audience = {room.ids()[AVA]: (2,)}
    columns = Column.STATE, Column.CAPITAL
    test = DeviceTest(app, room, ["OH"], Details(audience=audience), columns=columns)
    (box,) = ava.read(test.start(ava).url).all("table")[0].all("input")
    assert box["aria-label"] == "Number 1: name the capital of Ohio."
    ben = room.sign_in(BEN)
    assert "Start the test" not in ben.read("/student/").text + ben.read(test.page).text
    assert test.ask_to_start(ben).json()["code"] == "not_open"


@pytest.mark.slow
def test_a_home_page_is_called_when_a_test_opens_or_is_handed_back(test, ava):
    def waiting():
        view = ava.read("/student/").all("main")[0]["data-view"]
        assert ava.get(view).json()["go"] is None
        return lambda: ava.get(view).json()["go"] == "/student/"

    test.close()
    is_called = waiting()
    test.open()
    assert is_called()
    test.take(ava, {})
    is_called = waiting()
    test.press(AVA, "hand-back")
    assert is_called()


@pytest.mark.slow
def test_only_its_own_student_reaches_a_copy(test, room, ava):
    copy, ben = test.start(ava, FLORIDA), room.sign_in(BEN)
    assert ben.get(copy.url).status_code == ben.call("GET", f"{copy.url}/view").status_code == 403
    desk = room.start("name-the-capital", name_only=True)
    by_name = room.sign_in(CAL, by_name_alone=True)
    desk.play("end")
    assert "sign in with your pictures" in by_name.read("/student/").text
    assert test.ask_to_start(by_name).status_code == 403


def test_typed_words_are_in_the_export_and_leave_with_the_student(test, room, ava, storage):
    copy = test.start(ava, {"FL state": "Wobbleton"})
    student = f"/teacher/students/{room.ids()[AVA]}"
    assert "Wobbleton" in room.teacher.get(f"{student}/data.txt").text
    test.close()
    copy.write("NC state", "Latesville")
    exported = room.teacher.get(f"{student}/data.txt").text
    assert (exported.count("Wobbleton"), exported.count("Latesville")) == (1, 1)
    room.teacher.submit(f"{student}/delete")
    with test.app.app_context():
        stored = repr([db.session.execute(t.select()).all() for t in db.metadata.tables.values()])
    assert "Wobbleton" not in stored
    assert "Latesville" not in stored
    assert "Ava" not in test.progress()


@pytest.mark.slow
def test_a_merged_child_goes_on_with_the_open_copy_and_keeps_the_better(test, room, ava):
    test.take(ava, FLORIDA)
    theirs = test.start(room.sign_in(BEN), {"NC state": "North Carolina"})
    ids = room.ids()
    went_on(room.teacher.post(f"/teacher/students/{ids[AVA]}/merge", duplicate=ids[BEN]))
    assert went_on(test.ask_to_start(ava)) == theirs.url
    Copy(test, ava, theirs.url).hand_in()
    assert grades(test) == {AVA: (2.5, 6)}


@pytest.mark.slow
def test_what_was_typed_is_graded_though_the_class_is_archived_meanwhile(app, test, room, ava):
    test.start(ava, FLORIDA)
    went_on(room.teacher.post(f"{room.url}/archive"))
    with clock.shifted(2 * HOUR):
        Timekeeper(app).tick()
    assert grades(test) == {AVA: (2.5, 6)}
