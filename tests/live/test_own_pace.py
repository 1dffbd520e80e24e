"""Running a lesson at the class's own pace, with Road Trip as the example."""

import pytest

from quizapp.features.practice import records
from quizapp.live import seating
from quizapp.live.timekeeping import Timekeeper
from tests.support import quizzes, staffing
from tests.support.assignments import Assignment
from tests.support.client import Live, went_on
from tests.support.small_groups import change_audience, only
from tests.support.trips import Trip
from tests.support.unit_steps import TEXTBOOK, give_unit

AVA, BEN, CAL = "Ava Bell", "Ben Cho", "Cal Diaz"
slow = pytest.mark.slow


@pytest.fixture
def trip(app, room, steady):
    with Trip(app, room, name_only=False, minutes=3) as made:
        yield made


@pytest.fixture
def seats(trip):
    """Ava and Ben, once the trip has begun."""
    seated = trip.seat(AVA, BEN)
    trip.press("next")
    return seated


def has_changed(screen):
    asked = screen.browser.call("GET", f"{screen.url}/view?have={screen.view['digest']}")
    return asked.status_code == 200


@slow
def test_a_trip_runs_from_the_class_page_until_its_time_is_up(trip, room, seats):
    ava, ben = seats
    trip.answer(ava, True, True, False)
    trip.answer(ben, True)
    (cal,) = trip.seat(CAL)
    assert not trip.is_over
    trip.drive_on()
    assert [cells[0] for cells in trip.rows().values()] == ["2 of 3", "1 of 1", "No answers"]
    assert room.session_ids() == [trip.id]
    assert cal.browser.get("/student/").status_code == 200


def test_an_answer_and_a_tick_redraw_the_projector_but_no_classmate(trip, seats):
    ava, ben = seats
    projector = trip.desk.projector()
    ben.look()
    trip.answer(ava, True)
    trip.wait(4)
    assert (has_changed(projector), has_changed(ben)) == (True, False)
    trip.press("pause")
    assert has_changed(ben)


@slow
def test_a_seat_starts_from_what_the_child_may_see_of_their_record(app, room, steady):
    ava, ben = room.sign_in(AVA), room.sign_in(BEN)
    Assignment(room, reveal="later").do(ben, True, True)
    desk = quizzes.start(room, count=1)
    quizzes.ask(desk, {ava.sit(): True})
    desk.play("end")
    trip = Trip(app, room, states="all")
    assert [key[2:] for key in trip.driver(ava.sit()).strengths] == ["c"]
    assert trip.driver(ben.sit()).strengths == {}


@slow
def test_a_record_is_read_once_and_before_the_writer_lock(trip, room, monkeypatch):
    events, read, lock = [], records.for_student, seating.write_transaction
    monkeypatch.setattr(records, "for_student", lambda s: events.append("read") or read(s))
    monkeypatch.setattr(
        seating, "write_transaction", lambda *ids: events.append("lock") or lock(*ids)
    )
    ava = room.sign_in(AVA)
    assert ava.sit().url == ava.sit().url
    assert events == ["read", "lock"]


@slow
def test_the_atlas_and_results_are_closed_from_the_start_to_the_end(trip):
    (ava,) = trip.seat(AVA)
    pages = "/student/atlas", f"/student/results/{trip.id}"

    def open_pages():
        return [ava.browser.get(page).status_code == 200 for page in pages]

    assert open_pages() == [True, True]
    for action, is_open in [("next", False), ("pause", False), ("end", True)]:
        trip.press(action)
        assert open_pages() == [is_open, is_open], action


@slow
def test_the_clock_stands_still_while_the_server_is_down(app, trip, seats):
    trip.wait(4)
    left = seats[0].look().view["secondsLeft"]
    trip.wait(3000, serving=False)
    Timekeeper(app).resume()
    trip.wait(0)
    assert not trip.is_over
    assert has_changed(seats[0])
    assert seats[0].look().view["secondsLeft"] >= left - 30


@slow
def test_a_trip_that_is_put_away_keeps_its_time_and_an_answer_on_its_way(trip, room, seats):
    ava, _ = seats
    unsent = trip.answer_of(ava)
    went_on(room.teacher.post(f"{trip.results}/put-away"))
    assert ava.send(unsent).json()["code"] == "paused"
    assert ava.view["go"] == "/student/"
    trip.wait(3 * 3600)
    assert "Bring the game back" in room.teacher.read(room.url).text
    assert went_on(room.teacher.post(f"{trip.results}/bring-back")) == trip.desk.url
    trip.press("resume")
    assert "receipt" in ava.send(unsent).json()
    assert ava.view["secondsLeft"] > trip.shared.seconds - 60


@slow
def test_a_trip_that_is_put_away_can_be_ended_from_the_class_page(trip, room, seats):
    trip.answer(seats[0], True)
    went_on(room.teacher.post(f"{trip.results}/put-away"))
    went_on(room.teacher.post(f"{trip.results}/end"))
    assert trip.is_over
    assert trip.rows()[AVA][0] == "1 of 1"


@slow
def test_only_a_trip_that_stands_idle_is_put_away_by_itself(trip, room, seats):
    def is_put_away():
        return "is put away" in room.teacher.read(room.url).text

    trip.press("pause")
    trip.wait(50 * 60)
    trip.press("resume")
    trip.wait(20)
    assert not is_put_away()
    trip.press("pause")
    trip.wait(3 * 3600)
    assert is_put_away()


@slow
def test_a_trip_left_running_on_a_laptop_that_was_shut_is_put_away_the_next_day(app, trip, seats):
    trip.answer(seats[0], True)
    trip.wait(4 * 3600, serving=False)
    Timekeeper(app).resume()
    trip.wait(0)
    assert "is put away" in trip.room.teacher.read(trip.room.url).text
    assert trip.shared.paused
    assert trip.shared.seconds_left > trip.shared.seconds - 60


@slow
def test_the_postcards_at_its_end_are_closed_while_a_graded_question_is_open(trip, room, seats):
    ava, ben = seats
    trip.press("end")
    ava.look()
    Assignment(room).start(ava.browser)
    assert has_changed(ava)
    assert (ava.look().view["html"], ava.view["go"]) == ("", "/student/")
    assert ben.look().page.of_class("souvenirs")


@slow
def test_the_lobby_of_one_truck_shows_each_child_who_gets_in(app, room, steady):
    trip = Trip(app, room, teams="0")
    ava, _ = trip.seat(AVA, BEN)
    assert has_changed(ava)
    assert ava.look().page.of_class("dash__riders")[0].text == "Ava Ben"


@slow
def test_the_export_of_a_child_who_rode_the_one_truck_names_no_team(app, room, steady):
    Trip(app, room, teams="0").seat(AVA)
    export = room.teacher.get(f"/teacher/students/{room.ids()[AVA]}/data.txt").text
    assert ("Road Trip" in export, "Team:" in export) == (True, False)


@slow
def test_an_answer_that_arrives_after_the_end_is_kept_once(trip, seats):
    ava, _ = seats
    unsent = trip.answer_of(ava)
    trip.press("end")
    assert ava.send(unsent).json()["code"] == "over"
    late = unsent | {"prompt": f"late-{unsent['prompt']}", "action": "late"}
    assert [ava.send(late).json().get("receipt") for _ in range(2)] == [{"seq": late["seq"]}] * 2
    assert "receipt" not in ava.send(late | {"seq": late["seq"] + 1}).json()
    assert trip.rows()[AVA][0] == "1 of 1"


@slow
def test_a_small_group_leaves_the_others_free_and_can_change_in_the_lobby(app, room, steady):
    trip = Trip(app, room, **only(room, AVA, BEN))
    ava, ben = trip.seat(AVA, BEN)
    assert room.sign_in(CAL).get("/student/").status_code == 200
    went_on(change_audience(room, trip.id, **only(room, AVA, CAL)))
    assert ben.browser.get("/student/").status_code == 200
    assert "Ben" not in trip.desk.projector().text
    trip.press("next")
    trip.answer(ava, True)
    trip.wait(4)
    trip.press("end")
    assert {name: cells[0] for name, cells in trip.rows().items()} == {AVA: "1 of 1", CAL: "Absent"}


@slow
def test_a_child_who_came_in_by_name_plays_and_reads_that_result(app, room, steady):
    trip = Trip(app, room, name_only="on")
    (ava,) = trip.seat(AVA, by_name_alone=True)
    trip.press("next")
    trip.answer(ava, True, True)
    trip.press("end")
    assert "2 right answers" in ava.browser.read(f"/student/results/{trip.id}").text


@slow
def test_one_press_in_this_week_opens_a_trip_on_the_weeks_states(app, room, steady):
    give_unit(app, room.id)
    (form,) = (f for f in room.teacher.read(room.url).all("form") if "Road Trip" in f.text)
    fields = {box["name"]: box["value"] for box in form.all("input") if box["name"] == "activity"}
    trip = Trip(app, room, went_on(room.teacher.post(form["action"], **fields)))
    assert sorted(trip.shared.settings.states) == TEXTBOOK["Southeast"].split()
    assert "Southeast Road Trip is running" in room.teacher.read(room.url).text
    (ava,) = trip.seat(AVA)
    ava.browser.post("/student/language", language="es")
    title = ava.browser.read(ava.url).all("h1")[0].text
    assert title.endswith(": Sureste")
    assert "Road Trip" not in title


@slow
def test_a_substitute_runs_a_trip_from_the_projector(app, site, room, steady):
    _, link = staffing.plan(room, {staffing.today(app, room): "class-game"})
    substitute = staffing.substitute(site, link)
    projector = Live(substitute, went_on(substitute.post(f"/sub/classes/{room.id}/start")))
    trip = Trip(app, room, projector.url.replace("projector", "teacher"))
    (ava,) = trip.seat(AVA)
    projector.play("next")
    trip.answer(ava, True)
    for action in ("pause", "resume", "end"):
        projector.play(action)
    assert not [a for a in projector.page.all("a") if a["href"].startswith("/teacher")]
    assert substitute.get(trip.desk.url).status_code == 404
    assert trip.rows()[AVA][0] == "1 of 1"


@slow
@pytest.mark.parametrize("how", ["remove", "delete"])
def test_a_trip_goes_on_without_a_child_who_leaves_the_class(trip, room, seats, storage, how):
    ava, ben = seats
    trip.answer(ava, False)
    went_on(room.teacher.post(f"/teacher/students/{room.ids()[AVA]}/{how}"))
    trip.answer(ben, True)
    trip.wait(4)
    screens = trip.desk, trip.desk.projector(), ben
    assert not any("Ava" in screen.look().text for screen in screens)
    trip.press("end")
    assert not any("Ava" in screen.look().text for screen in screens)
    assert list(trip.rows()) == [BEN, CAL]
    kept = trip.driver(ava)
    assert bool(kept.last or kept.misses) == (how == "remove")


@slow
def test_the_next_form_offers_the_states_of_the_last_trip(app, room, steady):
    Trip(app, room, states="west").press("end")
    menus = room.teacher.read(f"{room.url}/lessons/state-quiz").all(having="name")
    chosen = [m for m in menus if m["name"] == "states" and "checked" in m.attributes]
    chosen += [o for m in menus if m["name"] == "states" for o in m.all(having="selected")]
    assert [each["value"] for each in chosen] == ["west"]


@slow
def test_the_standings_switch_reaches_a_trips_open_screens(trip, room, seats):
    trip.answer(seats[0], True, True, True)
    for _ in range(15):
        trip.wait(4)
    trip.press("end")
    projector, ava = trip.desk.projector(), seats[0].look()
    assert projector.page.of_class("podium")
    went_on(room.teacher.post(f"{room.url}/games/standings", allowed="no"))
    assert has_changed(ava)
    assert not projector.look().page.of_class("podium")
