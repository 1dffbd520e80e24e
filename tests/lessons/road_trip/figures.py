"""Measuring Road Trip's balance. Run as a module, it prints the figures in docs/road-trip.md."""

from dataclasses import replace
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


def share_of_goal(size, seed, **settings):
    trip = play(mixed([size], seed), seed, **settings).trip
    return trip.trucks[0].stars / trip.target


def main():
    print("Speed of one child's truck, 8 minutes, 20 trips:", *SETS, sep=" | ")
    for name, child in HABITS.items():
        print(name, *(f"{speed(child, 20, states=s):.0%}" for s in SETS.values()), sep=" | ")
    print("Wins, 5 minutes, 402 trips")
    for sizes in ((2, 8), (2, 4, 8)):
        found = wins(lambda seed, sizes=sizes: mixed(sizes, seed), 402, minutes=5)
        print(sizes, *(f"{share:.0%}" for share in found), sep=" | ")
    print("Wins of three such children against three average ones, 5 minutes, 100 trips")
    for name, child in {**HABITS, "Knowing the map": replace(AVERAGE, map_sense=1)}.items():
        found = wins(lambda _, child=child: [[child] * 3, [AVERAGE] * 3], 100, minutes=5)
        print(name, f"{found[0]:.0%}", sep=" | ")
    print("Four teams, 8 minutes, 25 trips | seconds between stops | leader overtaken")
    for name, postals in SETS.items():
        gaps, overtaken = zip(*(race(seed, states=postals) for seed in range(25)), strict=True)
        print(name, f"{fmean(gaps):.0f}", f"{fmean(overtaken):.0%}", sep=" | ")
    print("One truck, 20 trips | children | minutes | reached | within a tenth of the goal")
    for name, postals in SETS.items():
        for size, minutes in ((4, 3), (30, 3), (12, 8), (6, 20)):
            ends = [share_of_goal(size, n, states=postals, minutes=minutes) for n in range(20)]
            reached, close = fmean(e >= 1 for e in ends), fmean(abs(e - 1) <= 0.1 for e in ends)
            print(name, size, minutes, f"{reached:.0%}", f"{close:.0%}", sep=" | ")


if __name__ == "__main__":
    main()
