"""Measuring Road Trip's balance. Run as a module, it prints the figures in docs/road-trip.md."""

from dataclasses import replace
from itertools import cycle
from random import Random
from statistics import fmean

from quizapp.geography import Region, states
from quizapp.lessons.road_trip import driving
from tests.lessons.road_trip import children
from tests.lessons.road_trip.children import AVERAGE, anybody, play

SETS = {
    "All 50": (),
    "Northeast": tuple(p for p, state in states().items() if state.region is Region.NORTHEAST),
    "Texas alone": ("TX",),
    "Alaska, Hawaii, Maine": ("AK", "HI", "ME"),
}
NORTHEAST = SETS["Northeast"]
HABITS = {
    "Strong and quick": children.STRONG,
    "Average": AVERAGE,
    "Average, reading slowly": children.SLOW_READER,
    "Struggling, and learning": children.STRUGGLER,
    "Struggling, and not learning": children.NOT_LEARNING,
    "Average, guessing at what is unknown": replace(AVERAGE, guesses="unknown"),
    "Always guessing": replace(AVERAGE, guesses="always"),
    "Average, missing half on purpose": replace(AVERAGE, throws=0.5),
    "Average, missing all on purpose": replace(AVERAGE, throws=1),
}
COMING_AND_GOING = [replace(AVERAGE, present=stay) for stay in ((0, 1), (0.5, 1), (0, 0.3), (1, 1))]
RIVALS = {
    "Strong": [children.STRONG] * 3,
    "Struggling, and learning": [children.STRUGGLER] * 3,
    "One who stays, one late, one who leaves and one absent": COMING_AND_GOING,
    "Guessing at what is unknown": [replace(AVERAGE, guesses="unknown")] * 3,
    "Missing all on purpose": [replace(AVERAGE, throws=1)] * 3,
    "Knowing the map": [replace(AVERAGE, map_sense=1)] * 3,
}


def mixed(sizes, seed):
    rng = Random(f"class:{seed}")
    return [[anybody(rng) for _ in range(size)] for size in sizes]


def wins(teams_for, trips, **settings):
    """Return each team's share of the wins. Each takes every truck in turn, and a tie is shared."""
    won, count = [], len(teams_for(0))
    for number in range(trips):
        (seed, turn), teams = divmod(number, count), teams_for(number)
        trucks = play(teams[turn:] + teams[:turn], seed, **settings).trip.trucks
        stars = [trucks[team - turn].stars for team in range(count)]
        won.append([(own == max(stars)) / stars.count(max(stars)) for own in stars])
    return [fmean(column) for column in zip(*won, strict=True)]


def speed(child, trips, **settings):
    """Return the mean speed of a truck that this child drives alone, before any tailwind."""
    speeds = []

    def watch(ride):
        if ride.state.seats[0].tank:
            speeds.append(ride.trip.trucks[0].speed)

    for seed in range(trips):
        play([[child], []], seed, watch, **settings)
    return fmean(speeds)


def race(seed, **settings):
    """Return the seconds between stops, and whether the home stretch changed the leader."""
    leaders = []

    def watch(ride):
        if not driving.is_home_stretch(ride.trip):
            stars = [truck.stars for truck in ride.trip.trucks]
            leaders[:] = [team for team, own in enumerate(stars) if own == max(stars)]

    trip = play(mixed((3, 3, 3, 3), seed), seed, watch, **settings).trip
    overtaken = max(trip.trucks[n].stars for n in leaders) < max(t.stars for t in trip.trucks)
    return trip.seconds / fmean(len(truck.postcards) for truck in trip.trucks), overtaken


def against_average(team, trips):
    """Return a team's share of the wins against three average children."""
    return wins(lambda _: [team, [AVERAGE] * 3], trips, minutes=4, states=NORTHEAST)[0]


def shares_of_goal(size, minutes, trips, map_sense):
    """Return one truck's stars as a share of its goal, on each set of states in turn."""
    ends = []
    for seed, postals in zip(range(trips), cycle(SETS.values())):
        crew = [replace(child, map_sense=map_sense) for child in mixed([size], seed)[0]]
        trip = play([crew], seed, states=postals, minutes=minutes).trip
        ends.append(trip.trucks[0].stars / trip.target)
    return ends


def print_speeds():
    for name, child in HABITS.items():
        print(name, *(f"{speed(child, 10, states=s):.0%}" for s in ((), NORTHEAST)), sep=" | ")


def print_wins():
    found = wins(lambda seed: mixed((2, 4, 8), seed), 240, minutes=3, states=NORTHEAST)
    print("Teams of 2, 4 and 8", *(f"{share:.0%}" for share in found), sep=" | ")
    for name, team in RIVALS.items():
        print(name, f"{against_average(team, 80):.0%}", sep=" | ")


def print_races():
    for name, postals in SETS.items():
        gaps, overtaken = zip(*(race(seed, states=postals) for seed in range(10)), strict=True)
        print(name, f"{fmean(gaps):.0f} s between stops", f"{sum(overtaken)} overtaken", sep=" | ")


def print_goals():
    for size, minutes in ((24, 3), (12, 8), (4, 20)):
        for map_sense in (0, 0.4):
            ends = shares_of_goal(size, minutes, 12, map_sense)
            spread, reached = f"{min(ends):.0%} to {max(ends):.0%}", sum(end >= 1 for end in ends)
            print(size, minutes, map_sense, spread, f"{reached} reached", sep=" | ")


if __name__ == "__main__":
    for table in (print_speeds, print_wins, print_races, print_goals):
        table()
