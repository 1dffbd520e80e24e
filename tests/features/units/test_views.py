"""Planning a unit, and running it from the class page."""

import json
from datetime import date

import pytest

from quizapp.core import school_time, snapshots
from quizapp.core.database import db
from quizapp.core.models import ClassSession, SchoolClass
from quizapp.core.purposes import Purpose
from quizapp.features.map_tests import printing
from quizapp.live import sessions
from quizapp.live.self_paced.terms import sheet_of
from tests.support import quizzes, staffing
from tests.support.client import page_of, went_on
from tests.support.graded import AVA, BEN, Graded

ROWS = {
    "step": ["", ""],
    "name": ["Gulf", "Lakes"],
    "states": ["TX LA MS AL FL", "Ohio, Indiana, Michigan, Illinois"],
    "first_day": ["2027-01-04", "2027-01-11"],
    "last_day": ["2027-01-08", "2027-01-15"],
}
GULF, LAKES = {"TX", "LA", "MS", "AL", "FL"}, {"OH", "IN", "MI", "IL"}


@pytest.fixture(autouse=True)
def on(monkeypatch):
    def set_day(day):
        monkeypatch.setattr(school_time, "today", lambda _zone: date(2027, 1, day))

    set_day(4)
    return set_day


@pytest.fixture
def stored(app):
    def steps_of(room):
        with app.app_context():
            steps = db.session.get_one(SchoolClass, room.id).unit_steps
            return [(s.id, s.name, s.first_day.day, s.last_day.day) for s in steps]

    return steps_of


@pytest.fixture
def planned(room):
    went_on(save(room))
    return room


def save(room, **changed):
    return room.teacher.post(f"{room.url}/unit", **ROWS | changed)


def this_week(room, query=""):
    return room.teacher.read(room.url + query).of_class("this-week")[0]


def press(room, label, **more):
    """Send the form of This week whose button starts with the label."""
    (form,) = (f for f in this_week(room).all("form") if f.all("button")[0].text.startswith(label))
    fields = {box["name"]: box["value"] for box in form.all("input")}
    return went_on(room.teacher.post(form["action"], **fields | more))


def checked_set(page):
    radios = [box for box in page.all("input") if box.get("name") == "states"]
    return next(box["value"] for box in radios if "checked" in box.attributes)


def test_a_ready_made_unit_takes_one_press(room, stored):
    assert not room.teacher.read(room.url).of_class("this-week")
    room.teacher.submit(f"{room.url}/unit/plans")
    assert [step[1:] for step in stored(room)][:2] == [("Northeast", 4, 8), ("Southeast", 11, 15)]
    assert "This week: Northeast 11 states. Test on Friday, January 8." in this_week(room).text


def test_a_plan_can_be_changed_before_it_is_stored(room, stored):
    sent = room.teacher.post(f"{room.url}/unit/plans", plan="census", start="2027-01-04", edit="1")
    assert 'value="South"' in sent.text
    assert stored(room) == []


@pytest.mark.parametrize(
    ("changed", "message"),
    [
        ({"states": ["TX", " , "]}, "“Lakes” has no states."),
        ({"states": ["TX", "OH Ontario"]}, "“Ontario” in “Lakes” is not a state."),
        ({"name": ["Gulf", " "]}, "Week 2 needs a name."),
        ({"name": ["Gulf", "gulf "]}, "Two weeks are named “gulf”."),
        ({"first_day": ["2027-01-04", "2027-01-08"]}, "“Lakes” must start after January 8, 2027"),
        ({"last_day": ["2027-01-01", "2027-01-15"]}, "The test day of “Gulf” is before it starts."),
        ({"last_day": ["2027-01-08", "soon"]}, "“Lakes” needs a day to start and a test day."),
        ({"last_day": ["2027-01-08", "9999-12-31"]}, "Check the year of December 31, 9999."),
        ({name: [] for name in ROWS}, "A unit needs at least one week."),
    ],
)
def test_a_mistake_is_named_and_loses_nothing(planned, stored, changed, message):
    before, sent = stored(planned), save(planned, **changed)
    page = page_of(sent)
    assert sent.status_code == 422
    assert message in page.of_class("note--problem")[-1].text
    boxes = page.of_class("weeks")[0].all("input")
    shown = {name: [b.get("value") for b in boxes if b["name"] == name] for name in ROWS}
    assert shown == ROWS | changed
    assert stored(planned) == before


@pytest.mark.parametrize(
    ("day", "heading", "today"),
    [
        (1, "Week 1: Gulf", []),
        (4, "This week: Gulf", ["Teach"]),
        (9, "This week: Gulf", []),
        (14, "This week: Lakes", ["Review game"]),
        (15, "This week: Lakes", ["Test"]),
        (16, "Week 2: Lakes", []),
    ],
)
def test_the_class_page_leads_with_today(planned, on, day, heading, today):
    on(day)
    panel = this_week(planned)
    assert panel.all("h2")[0].text == heading
    assert [tile.all("strong")[0].text for tile in panel.of_class("tile--main")] == today
    assert ("The unit is over." in panel.text) == (day == 16)


def test_every_form_starts_on_this_weeks_states(planned, stored, on):
    on(12)
    lakes = f"step-{stored(planned)[1][0]}"
    forms = "lessons/state-quiz lessons/trucking assignments/state-quiz worksheets/name-the-capital"
    for form in forms.split():
        assert checked_set(planned.teacher.read(f"{planned.url}/{form}")) == lakes
    child = planned.sign_in(next(iter(planned.ids())))
    assert checked_set(child.read("/student/games/new/trucking")) == lakes


@pytest.mark.parametrize("key", ["southwest", "all"])
def test_a_released_set_of_states_still_works_in_a_class_with_a_unit(room, key):
    room.teacher.submit(f"{room.url}/unit/plans")
    assert checked_set(room.teacher.read(f"{room.url}/lessons/state-quiz?states={key}")) == key
    assert room.open("name-the-capital", states=key, count=4).startswith("/live/")


def test_a_review_mixes_in_the_earlier_states_that_were_hardest(app, planned, stored, on):
    gulf = f"step-{stored(planned)[0][0]}"
    desk = quizzes.start(planned, states=gulf, count=5)
    seat = planned.sign_in(next(iter(planned.ids()))).sit()
    for right in (False, False, True, False, False):
        quizzes.ask(desk, {seat: right or "Nowhere"})
    desk.play("end")
    on(14)
    url = press(planned, "Review game")
    assert press(planned, "Board game") == url  # The lesson that is running.
    with app.app_context():
        review, first = sessions.history(db.session.get_one(SchoolClass, planned.id))
        known = snapshots.load_shared(first.matches[0]).questions[2].postal
        asked = {question.postal for question in snapshots.load_shared(review.matches[0]).questions}
        assert asked == LAKES | GULF - {known}
        assert (review.name, review.counts) == ("Lakes review", False)


def test_the_board_game_stays_in_this_weeks_states(app, planned):
    press(planned, "Board game")
    with app.app_context():
        game = sessions.live(planned.id)
        assert {*json.loads(game.settings)["states"]} == GULF


def session_at(url):
    return db.session.get_one(ClassSession, int(url.rpartition("/")[2]))


def test_the_test_and_the_pre_test_are_each_made_once(app, planned):
    test, pre_test = press(planned, "Test"), press(planned, "Give a pre-test")
    assert press(planned, "Test") == test
    assert went_on(planned.teacher.post(f"{planned.url}/unit/pre-test")) == pre_test
    with app.app_context():
        test, pre_test = session_at(test), session_at(pre_test)
        assert ({*sheet_of(test).states}, test.name, test.day.day) == (GULF, "Gulf test", 8)
        assert {*sheet_of(pre_test).states} == GULF | LAKES
        assert (pre_test.purpose, pre_test.counts) == (Purpose.PRE_TEST, False)


def test_a_lost_week_moves_the_test_once_in_each_checked_section(app, room, stored):
    second, third = (room.teacher.make_class("Al Ito", called=name) for name in ("B", "C"))
    save(room, sections=[second.id, third.id])
    test = press(room, "Test")
    form = next(f for f in this_week(room).all("form") if f["action"].endswith("slide"))
    for _ in range(2):
        went_on(room.teacher.post(form["action"], test_day="2027-01-08", sections=second.id))
    days = [[step[2:] for step in stored(each)] for each in (room, second, third)]
    assert days == [[(4, 15), (18, 22)], [(4, 15), (18, 22)], [(4, 8), (11, 15)]]
    with app.app_context():
        assert session_at(test).day == date(2027, 1, 15)


@pytest.mark.parametrize(
    ("today", "day", "warned"),
    [(4, 8, True), (4, 5, False), (11, 8, False)],
    ids=["its test moved", "still a day of practice", "the day is past"],
)
def test_a_lost_week_warns_of_a_substitutes_day_that_it_changes(planned, on, today, day, warned):
    staffing.plan(planned, {date(2027, 1, day): None})
    form = next(f for f in this_week(planned).all("form") if f["action"].endswith("slide"))
    on(today)
    page = planned.teacher.read(
        went_on(planned.teacher.post(form["action"], test_day="2027-01-08"))
    )
    assert "now on January 15, 2027" in page.text
    assert (f"old plan for January {day}, 2027" in page.text) is warned


def test_the_editor_warns_of_a_substitutes_day_only_if_its_lesson_changes(planned):
    staffing.plan(planned, {date(2027, 1, 15): None})
    assert "old plan" not in planned.teacher.read(went_on(save(planned))).text
    moved = save(planned, last_day=["2027-01-08", "2027-01-14"])
    assert "old plan for January 15, 2027" in planned.teacher.read(went_on(moved)).text


def test_steps_keep_their_tests_when_renamed_and_reordered_in_every_section(room, stored):
    other = room.teacher.make_class("Al Ito", called="B")
    save(room, sections=other.id)
    ids = [[step[0] for step in stored(each)] for each in (room, other)]
    swapped = {
        "step": ids[0][::-1],
        "name": ["Great Lakes", "Gulf"],
        "states": ROWS["states"][::-1],
    }
    for _ in range(2):
        went_on(save(room, sections=other.id, **swapped))
    assert [[step[0] for step in stored(each)][::-1] for each in (room, other)] == ids


def test_a_step_with_other_states_gets_a_new_test_and_the_old_one_stays(app, planned):
    old = press(planned, "Test")
    save(planned, states=["TX LA", "OH"])
    new = press(planned, "Test")
    with app.app_context():
        assert [{*sheet_of(session_at(url)).states} for url in (old, new)] == [GULF, {"TX", "LA"}]


def test_last_weeks_test_stays_one_press_away(planned, on):
    test = press(planned, "Test")
    for day, shown in ((7, []), (11, ["Gulf test 0 of 3 graded"]), (16, [])):
        on(day)
        assert [a.text for a in this_week(planned).all("a") if a["href"] == test] == shown


def test_another_teachers_class_is_no_section(room, site, storage, stored):
    theirs = site.teacher(storage.add_teacher("Dr. Okafor")).make_class("Al Ito")
    went_on(save(room, sections=theirs.id))
    assert stored(theirs) == []


def test_deleting_the_unit_keeps_its_tests(app, planned, stored):
    test = press(planned, "Test")
    went_on(planned.teacher.post(f"{planned.url}/unit/delete"))
    assert stored(planned) == []
    with app.app_context():
        assert (session_at(test).name, session_at(test).step_id) == ("Gulf test", None)


def test_a_printed_test_stays_until_it_has_a_grade_and_a_make_up_is_one(app, planned, on):
    url, graded = press(planned, "Test"), Graded(app, planned)
    test = int(url.rpartition("/")[2])

    def shown(day):
        on(day)
        return [a.text for a in this_week(planned).all("a") if a["href"] == url]

    with graded.opened(test) as (stored, _):
        printing.hand_out(stored, "class")
    assert shown(20) == ["Gulf test 0 of 3 graded"]
    graded.total(test, AVA, 9)
    graded.paper(graded.retake(test, AVA, BEN), BEN)
    assert (shown(20), shown(11)) == ([], ["Gulf test 2 of 3 graded"])


def test_the_last_test_day_leads_on_to_growth_reports_and_exports(planned, on):
    def offered(day):
        on(day)
        links = [a["href"] for a in this_week(planned).all("a")]
        return [page for page in pages if any(page in link for link in links)]

    pages = ["growth", "reports", "exports", "/sub"]
    assert (offered(14), offered(15), offered(25)) == (pages[3:], pages, pages[:3])
