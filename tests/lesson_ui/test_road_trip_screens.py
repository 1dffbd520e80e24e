"""What a Road Trip's three screens show, and what they keep back."""

import json
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from quizapp.core import clock
from quizapp.geography import roads, states
from quizapp.lesson_ui.road_trip import crews
from quizapp.lessons.road_trip.driving import TICK_SECONDS
from quizapp.lessons.teams import places
from quizapp.live import play
from tests.lessons.road_trip.ride import Ride
from tests.support.client import Live
from tests.support.first_steps import NAMES
from tests.support.trip_players import answer, solve

SOUTHWEST = ("AZ", "NM", "OK", "TX")


class Trip:
    """Three children on a trip, with a clock that moves only when it is told to."""

    def __init__(self, app, room, monkeypatch, **settings):
        self.app, self.now = app, clock.now()
        monkeypatch.setattr(clock, "now", lambda: self.now)
        self.desk = room.start("road-trip", **{"states": "southwest", "teams": "3"} | settings)
        self.seats = [room.sign_in(name).sit() for name in NAMES]
        self.projector = self.desk.projector()

    def tick(self):
        self.now += TICK_SECONDS
        with self.app.app_context():
            play.time_out_due_matches(due_by=self.now)
        self.projector.look()

    def drive_to_a_postcard(self):
        """Only Ava answers, and always rightly."""
        for _ in range(30):
            answer(self.seats[0])
            self.tick()
            if self.projector.page.of_class("postcard"):
                return
        raise AssertionError("The truck never arrived.")


@pytest.fixture
def start(app, room, steady, monkeypatch):
    def started(**settings):
        trip = Trip(app, room, monkeypatch, **settings)
        trip.desk.play("next")
        return trip

    return started


def section(live, name):
    return next(found for found in live.look().page.all("section") if found["id"] == name)


def facts_of(live):
    return json.loads(live.look().page.all(having="data-trip")[0]["data-trip"])


def test_the_form_takes_states_from_a_link_and_refuses_a_length_that_it_never_offered(room):
    url = f"{room.url}/lessons/road-trip"
    refused = room.teacher.post(url, states="all", minutes="9999", teams="2")
    assert not refused.is_redirect
    assert "Not a valid choice" in refused.text
    desk = Live(room.teacher, room.teacher.submit(f"{url}?pick=OH,IN,nowhere", minutes="5"))
    assert "takes 5 minutes" in desk.text
    assert not room.teacher.read(desk.projector().url).all(having="data-test"), "It has no music."
    assert room.sign_in("Ava Bell").sit().view["scene"]["roads"]["focus"] == ["IN", "OH"]


def test_a_miss_shows_the_answer_and_a_hint_and_comes_back_for_more_fuel(start):
    trip = start()
    ava = trip.seats[0]
    ava.play("next")
    trip.tick()
    missed = answer(ava, right=False)
    assert ava.view["scene"]["right"] == missed.postal
    assert ava.page.of_class("tip")[0].text
    assert "It comes back soon" in ava.text
    for _ in range(6):
        answer(ava)
        if ava.page.of_class("comeback"):
            break
    assert answer(ava) == missed
    assert "Comeback!" in ava.text
    assert facts_of(ava)["comeback"]
    assert re.search(r"\+[1-9]\d* fuel", ava.text)


def test_a_child_who_does_not_know_is_shown_the_answer_and_not_told_off(start):
    ava = start().seats[0]
    ava.play("next")
    _state, word = solve(ava.view)
    ava.play("skip")
    assert word in ava.page.of_class("solution")[0].text
    assert not re.search("Not this time|That was quick", ava.text)
    assert "next" in ava.offers


def test_a_vote_draws_its_road_along_borders_and_is_counted_on_the_projector(start):
    trip = start(teams="0")
    ava = trip.seats[0].look()
    assert ava.view["scene"]["roads"]["chosen"] is None
    ava.play("vote", "1")
    way = ava.view["scene"]["roads"]["chosen"]["way"]
    assert all(there in roads.links(here) for here, there in pairwise(way))
    assert states()[way[-1]].name in ava.page.of_class("option")[1].text
    assert "vote" not in ava.offers
    trip.tick()
    assert [count.text for count in trip.projector.page.of_class("votes__count")] == ["0", "1", "0"]


@pytest.mark.slow
def test_with_many_teams_the_board_shows_how_many_have_voted(start):
    trip = start()
    assert facts_of(trip.seats[0])["team"] == 0
    assert "Red Rockets" in section(trip.seats[0], "ask").text, "A latecomer saw no lobby."
    trip.seats[0].play("vote", "1")
    trip.tick()
    rows = trip.projector.page.of_class("turnout")
    assert [(row.text, len(row.of_class("turnout__in"))) for row in rows] == [
        ("All voted!", 1),
        ("Vote!", 0),
        ("Vote!", 0),
    ]


@pytest.mark.parametrize(
    ("stars", "told"),
    [((9, 4), [1, None]), ((4, 4), [1, 1]), ((9, 7, 4), [1, 2, None]), ((0, 0), [None, None])],
)
def test_no_child_is_told_a_place_that_is_the_last(stars, told):
    ride = Ride(teams=len(stars) + 1, states=("TX",))  # Nobody is on one of the teams.
    for team in range(len(stars)):
        ride.join(team)
    view = ride.view()
    trucks = tuple(
        replace(truck, stars=won, place=place)
        for truck, won, place in zip(view.trucks, (*stars, 0), places((*stars, 0)), strict=True)
    )
    view = replace(view, trucks=trucks)
    assert [crews.good_place(view, truck) for truck in trucks[:-1]] == told


@pytest.mark.slow
def test_the_form_starts_on_the_states_that_the_class_last_had(room):
    def suggested():
        boxes = room.teacher.read(f"{room.url}/lessons/road-trip").all(having="checked")
        return next(box["value"] for box in boxes if box["name"] == "states")

    assert suggested() == "all"
    room.start("state-quiz", states="midwest").play("end")
    assert suggested() == "midwest"


def test_only_the_teacher_sees_who_is_guessing(start):
    trip = start()
    for _ in range(8):
        answer(trip.seats[1], right=False)
    trip.tick()
    assert re.search("Ben 0 of 8 right . Guessing", section(trip.desk, "students").text)
    assert re.search("Who may need you .*Ben . Guessing", section(trip.desk, "ask").text)
    for screen in (trip.projector, trip.seats[0].look()):
        assert not re.search(r"\bBen\b|Guessing|Stuck", json.dumps(screen.view))


@pytest.mark.slow
def test_news_of_the_trip_redraws_nothing_that_a_child_can_be_touching(start):
    trip = start(teams="0")
    ben = trip.seats[1]
    ben.play("next")

    def touchable():
        return re.search(r'id="ask".*?<section id="pit"', ben.look().view["html"], re.S)[0]

    before, dash = touchable(), section(ben, "dash").text
    trip.drive_to_a_postcard()
    assert touchable() == before
    assert section(ben, "dash").text != dash
    assert section(ben, "pit").of_class("postcard")


@pytest.mark.slow
def test_a_postcard_that_would_answer_a_question_is_a_riddle_and_is_then_named(start):
    trip, riddles, solved = start(), set(), 0
    for _ in range(30):
        for seat in trip.seats:
            answer(seat)
        trip.tick()
        asked = [solve(seat.view)[0] for seat in trip.seats]
        cards = {one["data-card"]: one.text for one in trip.projector.page.all(having="data-card")}
        for key in riddles:
            named = cards[key.replace("riddle", "named")]
            solved += 1
            assert any(states()[postal].name in named for postal in SOUTHWEST)
        riddles = {key for key in cards if key.endswith("riddle")}
        for key in riddles:
            assert not any(one.name in cards[key] or one.capital in cards[key] for one in asked)
        scene = trip.projector.view["scene"]
        assert (scene["labels"], scene["pin"]) == (False, None)
    assert solved


@pytest.mark.slow
def test_a_race_ends_on_a_podium_that_leaves_out_a_truck_with_no_stars(start):
    trip = start()
    trip.drive_to_a_postcard()
    trip.desk.play("end")
    ava, ben = (seat.look() for seat in trip.seats[:2])
    team = ava.page.of_class("finish")[0].all("strong")[0].text
    assert [name.text for name in trip.projector.look().page.of_class("podium__name")] == [team]
    cheered = {one.text for one in trip.projector.page.of_class("team-cheer__team")}
    assert cheered == {"Red Rockets", "Blue Bison", "Green Turtles"} - {team}
    assert trip.projector.view["scene"]["roads"]["over"]
    assert "Your team wins!" in ava.text
    assert ava.page.of_class("postcard")
    assert ava.page.all("won-rewards")
    assert section(ben, "ask").all("h2")[0].text == "What a trip!"


@pytest.mark.slow
def test_with_standings_off_no_screen_of_the_class_ranks_a_team(room, start):
    room.teacher.post(f"{room.url}/games/standings", allowed="no")
    trip = start()
    trip.drive_to_a_postcard()
    rows = trip.projector.page.of_class("leader")
    assert [row["data-team"] for row in rows] == ["0", "1", "2"]
    assert not any(row.of_class("stars") for row in rows)
    assert "medal" not in trip.seats[0].look().view["html"]
    trip.desk.play("end")
    for screen in (trip.projector.look(), trip.seats[0].look()):
        assert not re.search("medal|podium|wins", screen.view["html"])
    assert "Together we won" in trip.projector.text


def test_a_pause_hides_the_question_and_its_map(start):
    trip = start()
    trip.seats[0].play("next")
    trip.desk.play("pause")
    ava = trip.seats[0].look()
    assert ava.offers == {}
    assert not ava.view["scene"]["asks"]
    assert "Paused" in ava.text
    assert {*trip.projector.look().offers} == {"resume", "add_time", "end"}


def test_a_team_name_stays_text_on_every_screen(room, start):
    trip, name = start(), "<i>'{{ 7*7 }}\"</i>"
    url = next(a["href"] for a in trip.desk.look().page.all("a") if a.get("id") == "arrange-teams")
    placed = {f"student-{each}": str(n) for n, each in enumerate(room.ids().values())}
    assert room.teacher.post(url, name=[name, "", ""], **placed).is_redirect
    for press in ("pause", "end"):
        trip.desk.play(press)
        for screen in (trip.desk, trip.seats[0], trip.projector)[: 3 if press == "pause" else 2]:
            assert name in screen.look().text
            assert name not in screen.view["html"]
