"""Tanks, roads, votes, the clock and the finish."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from quizapp.geography import roads, states
from quizapp.lessons import teams
from quizapp.lessons.interface import Accommodations, Move, Role, Time
from quizapp.lessons.road_trip import driving, places, routing
from quizapp.lessons.road_trip.places import Place
from quizapp.lessons.road_trip.state import Phase, Stop
from tests.lessons.refusals import refused
from tests.lessons.road_trip.ride import LESSON, Ride, knowing, started, value_for
from tests.support.slow import sampled

SETS = [("HI",), ("AK",), ("RI",), ("AK", "HI"), ("OH", "IN"), ("ME", "CA", "FL"), ()]


def drive(ride, seconds, seats=(0,)):
    """Have these seats answer right, every four seconds."""
    for _ in range(seconds // 4):
        for seat in seats:
            ride.answer(seat, after=4 / len(seats))


def truck(ride, team=0):
    return ride.trip.trucks[team]


def test_r7_a_tank_is_the_last_eight_answers():
    ride, levels = started(arrival=knowing(1)), []
    for right in (True, False, False, *[True] * 8):
        ride.answer(0, right)
        levels.append(ride.view(0).tank)
    assert levels[:4] == [100, 87, 75, 75]
    assert levels[-1] == 100


def test_r7_a_child_who_knew_nothing_keeps_a_full_tank_on_half_the_fuel():
    new, strong = (started(arrival=knowing(share)) for share in (0, 1))
    assert [ride.state.seats[0].par for ride in (new, strong)] == [0.5, 1]
    for ride in (new, strong):
        for right in (False, True) * 6:
            ride.answer(0, right)
    assert new.view(0).tank == 100
    assert strong.view(0).tank < 70


def test_r7_the_first_right_answer_starts_every_truck_that_has_a_driver():
    ride = started(teams=3)
    ride.question(ride.join(1))
    ride.answer(0, right=False)
    ride.wait(20)
    assert truck(ride).progress == 0
    ride.answer(0)
    ride.wait(4)
    assert [t.progress > 0 for t in ride.trip.trucks] == [True, True, False]


def test_r8_a_teams_size_pace_and_absent_members_do_not_change_its_speed():
    ride = Ride(teams=3)
    _, _, quick, *_ = (ride.join(team) for team in (0, 1, 1, 2, 2, 2, 2))
    ride.teacher("next")
    for seat in (0, quick, quick, quick, quick, 3, 4, 5):
        ride.answer(seat, after=3)
    ride.wait(4)
    assert [t.speed for t in ride.trip.trucks] == [1, 1, 1]


@pytest.mark.parametrize(
    ("time", "seconds"), [(Time.USUAL, 45), (Time.DOUBLE, 90), (Time.UNLIMITED, 180)]
)
def test_r8_a_child_who_walks_away_stops_counting_and_later_with_more_time(time, seconds):
    ride = started(children=2, accommodations=Accommodations(time=time))
    for _ in range(8):
        ride.answer(1, right=False, after=0)
    drive(ride, seconds - 1)
    assert truck(ride).speed == 0.5
    drive(ride, 16)
    assert truck(ride).speed == 1


def test_r8_a_latecomer_joins_without_slowing_the_truck_and_can_vote():
    ride = started(teams=1)
    drive(ride, 20)
    late = ride.join()
    ride.question(late)
    ride.do(late, "vote", "1")
    ride.wait(4)
    assert (truck(ride).speed, truck(ride).votes, ride.view().trucks[0].members) == (
        1,
        (0, 1, 0),
        2,
    )


@pytest.mark.parametrize("postals", sampled([(postals,) for postals in SETS], 3))
def test_r9_trucks_stop_in_the_chosen_states_and_cross_only_real_borders_or_ferries(postals):
    ride = started(states=postals, minutes=10)
    drive(ride, 596)
    stops = truck(ride).stops
    assert {stop.postal for stop in stops} <= set(postals or states())
    assert {stop.postal for stop in stops} >= set(postals)
    assert {stop.landmark is None for stop in stops} == {True, False}
    assert len(stops) > 600 / 50
    for start, goal in pairwise(stops):
        way = places.road(start, goal)
        assert start != goal
        assert all(there in roads.links(here) for here, there in pairwise(way))
        assert set(way) <= set(truck(ride).plates)


@pytest.mark.parametrize(("goal", "length"), [("OH", 2), ("IN", 2), ("IL", 3), ("HI", 5)])
def test_r9_a_road_is_longer_for_each_border_up_to_four(goal, length):
    assert places.length(Place("OH"), Place(goal, 0)) == length


def test_r10_the_stops_on_offer_are_new_and_differ_in_distance_and_in_worth():
    start, visited = Place("OH"), places.places_in(("OH", "IN", "KY"))
    for seed in range(20):
        offered = routing.options(tuple(states()), start, visited, Random(seed))
        lengths = [places.length(start, stop.place) for stop in offered]
        assert len(set(lengths)) == 3
        assert len({stop.stars - n for stop, n in zip(offered, lengths, strict=True)}) == 3
        assert not {stop.place for stop in offered} & set(visited)


def test_r10_a_ballot_tells_where_a_stop_is_only_after_the_one_vote():
    ride = started()
    ballot = ride.view(0).ballot
    assert [option.place for option in ballot.options] == [None] * 3
    assert all(bool(option.state) == (option.kind != "capital") for option in ballot.options)
    assert ride.do(0, "vote", "2").shared is None
    assert [o.place for o in ride.view(0).ballot.options] == [
        None,
        None,
        truck(ride).options[2].place,
    ]
    with refused("stale"):
        ride.play(Move(0, ballot.prompt, "vote", "0"))


def picks(team_count, votes):
    trip = Ride(teams=team_count, states=("OH", "IN"), minutes=40).trip
    voted = replace(trip.trucks[0], votes=votes)
    goals = (routing.set_off(replace(trip, seed=n), 0, voted).goal for n in range(200))
    return Counter(map(voted.options.index, goals))


def test_r11_each_vote_is_a_ticket_in_a_race_and_most_votes_win_in_one_truck():
    race = picks(2, (3, 1, 0))
    assert (130 < race[0] < 170, race[2]) == (True, 0)
    assert set(picks(1, (3, 1, 0))) == {0}
    assert set(picks(2, (0, 0, 0))) == {0, 1, 2}


def test_r11_the_lobbys_vote_picks_the_first_stop_and_the_next_is_voted_on_the_way():
    ride = Ride(teams=2)
    ride.join()
    for option in (1, 2, 0):
        wanted, leg = truck(ride).options[option], truck(ride).leg
        ride.do(0, "vote", str(option))
        if not leg:
            ride.teacher("next")
        while truck(ride).leg == leg:
            ride.answer(0)
        assert (truck(ride).goal, ride.view(0).ballot.mine) == (wanted, None)


def test_r11_a_vote_does_not_follow_a_child_to_another_team():
    ride = started()
    ride.do(0, "vote", "0")
    moved = LESSON.with_lineup(ride.trip, ride.trip.lineup.with_seat(0, 1))
    ride.state = replace(ride.state, shared=moved)
    ride.wait(4)
    assert [t.votes for t in ride.trip.trucks] == [(0, 0, 0)] * 2


def on_the_road(seconds_gone=0):
    """Return an 8-minute trip, with a truck leaving Columbus at full speed for 5 stars."""
    trip = started(states=("OH",)).trip
    first = replace(trip.trucks[0], goal=Stop(Place("MO"), 5), speed=1)
    return replace(trip, trucks=(first,), elapsed=seconds_gone)


def test_r12_a_new_state_earns_a_star_at_its_border_and_a_stop_its_postcard():
    trip, stars = on_the_road(), []
    for _ in range(3):
        trip = driving.advance(trip, 10)
        stars.append(trip.trucks[0].stars)
    assert trip.trucks[0].plates == ("OH", "KY", "MO")
    assert stars == [1, 1, 2 + 5]


def test_r12_a_truck_is_shown_pulling_in_and_only_that_tick_redraws_the_devices():
    ride = started()
    ride.answer(0, after=0)
    while (ticks := ride.wait(4))[0].quiet:
        assert not truck(ride).postcards
        ride.answer(0, after=0)
    shown = ride.view().trucks[0]
    assert (shown.progress, shown.stops[-1]) == (1, shown.arrival.place)
    assert (len(ticks), ride.trip.elapsed > 16) == (1, True)
    assert ride.wait(4)[0].quiet
    shown = ride.view().trucks[0]
    assert (shown.was, shown.stops[-2]) == (0, shown.arrival.place)


def test_r13_a_trailing_truck_has_a_tailwind_which_does_not_move_an_empty_one():
    trip = on_the_road()
    behind = trip.trucks[0]
    leader = replace(behind, postcards=(Stop(behind.home, 20),))
    trip = driving.advance(replace(trip, trucks=(leader, behind, replace(behind, speed=0))), 8)
    leader, behind, empty = (t.progress for t in trip.trucks)
    assert (behind, empty) == (pytest.approx(1.35 * leader, abs=0.001), 0)


@pytest.mark.parametrize(("team_count", "extra"), [(1, 3), (2, 0)])
def test_r13_only_a_class_behind_the_pace_gets_extra_stars_on_its_next_postcard(team_count, extra):
    trip = Ride(teams=team_count, states=("OH", "IN")).trip
    behind = replace(trip.trucks[0], votes=(1, 0, 0), tailwind=0.5)
    assert routing.set_off(trip, 0, behind).goal.stars == behind.options[0].stars + extra


@pytest.mark.parametrize(("gone", "stars"), [(480 - 90 - 28, 5), (480 - 90 - 27, 10)])
def test_r14_postcards_count_double_in_the_home_stretch(gone, stars):
    assert driving.advance(on_the_road(gone), 27).trucks[0].postcards[0].stars == stars


def test_r15_at_the_end_a_truck_earns_the_part_of_its_leg_that_it_drove():
    trip = driving.advance(on_the_road(480 - 8), 100)
    assert (trip.phase, trip.elapsed, trip.trucks[0].last_stars) == (Phase.OVER, 480, 3)


def test_r16_it_lasts_its_minutes_and_those_added_without_pauses_or_restarts():
    ride = started(minutes=1)
    ride.wait(10)
    move = Move(0, "question-1", "answer", value_for(ride.question(0), True))
    ride.teacher("pause")
    with refused("paused"):
        ride.play(move)
    assert (ride.view(0).question, LESSON.hides_facts(ride.trip)) == (None, True)
    ride.wait(500)
    ride.teacher("add_time", "2")
    ride.teacher("resume")
    ride.play(move)
    ride.now += 3000
    assert not ride.do(Role.CLOCK, "server_restarted").quiet
    assert LESSON.time_ends(ride.state, 0) == ride.now + 170
    ride.wait(169.9)
    assert truck(ride).postcards
    assert not LESSON.is_over(ride.trip)
    ride.wait(0.1)
    assert LESSON.is_over(ride.trip)


def test_r16_a_tick_that_comes_very_late_takes_only_a_moment_off_the_clock():
    ride = started()
    ride.now += 3000
    ride.do(Role.CLOCK, "time_out")
    assert ride.view().seconds_left == 480 - 8


def test_r16_a_second_press_changes_nothing():
    ride = started()
    more = Move(Role.TEACHER, ride.view().more_time.id, "add_time", "1")
    pause = Move(Role.TEACHER, ride.view().step.id, "pause")
    ride.play(more)
    ride.play(pause)
    ride.teacher("resume")
    for move in (more, pause):
        with refused("stale"):
            ride.play(move)


@pytest.mark.parametrize("postals", [("OH", "IN"), ("OH", "IN", "IL", "MI", "WI", "KY", "PA")])
def test_r17_a_stop_is_kept_from_a_child_who_is_asked_and_for_a_tick_from_the_board(postals):
    ride = Ride(states=postals, teams=2, minutes=3)
    seats, named = [ride.join(team) for team in (0, 1)], Counter()
    ride.teacher("next")
    while all(ride.answer(seat, after=2) for seat in seats):
        asked = {seat: {ride.question(seat).postal} for seat in seats}
        for viewer, secret in (*asked.items(), (Role.PROJECTOR, asked[0] | asked[1])):
            view = ride.view(viewer)
            for shown in (t for t in getattr(view, "trip", view).trucks if t.arrival):
                card, is_told = shown.arrival, viewer is Role.PROJECTOR and shown.progress < 1
                assert card.named == (is_told or card.place.postal not in secret)
                named[card.named] += 1
        assert bool(ride.view(0).heading_to) == (truck(ride).goal.place.postal not in asked[0])
    # With states to spare, questions keep out of the way, and few postcards need hiding.
    hidden = named[False] / named.total()
    assert hidden > 0.3 if len(postals) == 2 else hidden < 0.1


def test_r18_one_trucks_goal_follows_the_minutes_and_stays_when_time_is_added():
    short, long = (started(teams=1, minutes=minutes, states=("TX",)) for minutes in (5, 20))
    assert 3 < long.trip.target / short.trip.target < 4.5
    goal = short.trip.target
    short.teacher("add_time", "2")
    assert short.trip.target == goal


def test_the_lobby_can_change_between_teams_and_one_truck():
    ride = Ride(teams=3, states=("TX",))
    for team in range(3):
        ride.join(team)
    one = LESSON.with_lineup(ride.trip, teams.Lineup())
    assert (len(one.trucks), one.target > 0, one.lineup.members(0)) == (1, True, [0, 1, 2])
    five = LESSON.with_lineup(one, teams.new_lineup(5, seats=3))
    assert (len(five.trucks), five.target) == (5, 0)


@pytest.mark.parametrize(
    "settings", [{"minutes": 0}, {"minutes": 41}, {"teams": 7}, {"skills": ()}, {"states": ("DC",)}]
)
def test_settings_that_make_no_trip_are_refused(settings):
    with refused("not_offered"):
        Ride(**settings)
