"""Simulated children, who play whole trips through the lesson's own gate.

Their numbers are assumptions, not observations of real children.
"""

import heapq
from dataclasses import dataclass, replace
from random import Random

from quizapp.lessons.interface import Accommodations, AnswerMode, Time
from quizapp.lessons.own_pace import Arrival
from quizapp.lessons.road_trip import places
from tests.lessons.road_trip.ride import LESSON, Ride, value_for

RIGHT_IF_KNOWN = {AnswerMode.CHOICE: 0.96, AnswerMode.MAP: 0.92, AnswerMode.TYPED: 0.88}
RIGHT_BY_LUCK = {AnswerMode.CHOICE: 0.25, AnswerMode.MAP: 0.1, AnswerMode.TYPED: 0.0}
SLOWER = {AnswerMode.CHOICE: 1, AnswerMode.MAP: 1.1, AnswerMode.TYPED: 1.6}
GUESSING_SECONDS = 0.8


@dataclass(frozen=True)
class Child:
    knows: float = 0.5
    """The share of the topics that they know at the start."""
    learns: float = 0.75
    """The chance that they know a topic after being shown its answer."""
    seconds: float = 7
    """To answer a question with choices."""
    map_sense: float = 0.4
    """The chance that they vote for the best stop, and not at random."""
    guesses: str = ""
    """"always", or only at what is "unknown" to them: at once, and learning half as much."""
    throws: float = 0
    """The share of first tries that they miss on purpose, to put them right."""
    accommodations: Accommodations | None = None
    present: tuple[float, float] = (0, 1)
    """When they come and go, as shares of the trip."""


AVERAGE = Child()
STRONG = Child(knows=0.95, learns=0.9, seconds=4)
STRUGGLER = Child(knows=0.15, seconds=10)
NOT_LEARNING = replace(STRUGGLER, learns=0)
SLOW_READER = Child(seconds=25, accommodations=Accommodations(time=Time.DOUBLE))


def anybody(rng):
    return Child(rng.uniform(0.1, 0.95), rng.uniform(0.55, 0.95), rng.uniform(4, 14))


def best_option(truck):
    """Return the option with the most stars, plates included, for its length."""
    start = truck.goal.place if truck.goal else truck.home
    seen = {*truck.plates, *places.road(truck.start, start)}

    def worth(stop):
        plates = len({*places.road(start, stop.place)} - seen)
        return (stop.stars + plates) / places.length(start, stop.place)

    return truck.options.index(max(truck.options, key=worth))


class Player:
    def __init__(self, ride, child, team, rng):
        self.ride, self.child, self.rng, self.voted_on = ride, child, rng, None
        settings = ride.trip.settings
        topics = [(postal, skill) for postal in settings.postals for skill in settings.skills]
        # Their record shows most of what they know.
        record = {t: rng.choice((0, 0.5, 1, 1)) for t in topics if rng.random() < child.knows}
        self.known = set(record)
        strengths = dict.fromkeys(topics, 0) | record
        self.seat = ride.join(team, Arrival(strengths), child.accommodations)

    def vote(self):
        trip = self.ride.trip
        truck = trip.trucks[trip.team_of(self.seat)]
        if self.voted_on != truck.leg:
            self.voted_on, wise = truck.leg, self.rng.random() < self.child.map_sense
            option = best_option(truck) if wise else self.rng.randrange(len(truck.options))
            self.ride.do(self.seat, "vote", str(option))

    def read(self):
        """Take up a question, and return how many seconds it will take."""
        self.question = self.ride.question(self.seat)
        self.topic = (self.question.postal, self.question.skill)
        guesses = self.child.guesses
        self.guessing = guesses == "always" or (bool(guesses) and self.topic not in self.known)
        if self.guessing:
            return GUESSING_SECONDS
        return self.child.seconds * SLOWER[self.question.way] * self.rng.uniform(0.6, 1.4)

    def answer(self):
        """Answer it, and return how many seconds they then spend before reading on."""
        knows = self.topic in self.known and not self.guessing
        right = self.rng.random() < (RIGHT_IF_KNOWN if knows else RIGHT_BY_LUCK)[self.question.way]
        if self.rng.random() < self.child.throws and not self.ride.view(self.seat).second_try:
            right = False
        self.ride.do(self.seat, "answer", value_for(self.question, right))
        if not right and self.rng.random() < self.child.learns / (2 if self.guessing else 1):
            self.known.add(self.topic)
        return 0 if right or self.guessing else 3


def play(teams, seed, watch=lambda ride: None, **settings):
    """Play a whole trip with these teams of children, calling `watch` after each tick."""
    ride, rng = Ride(seed, teams=len(teams), **settings), Random(f"children:{seed}")
    players = [Player(ride, child, n, rng) for n, team in enumerate(teams) for child in team]
    for player in players:
        if player.child.present[0] == 0:
            player.vote()
    ride.teacher("next")
    began, seconds = ride.now, ride.trip.seconds
    queue = [(began + p.child.present[0] * seconds, p.seat, False) for p in players]
    heapq.heapify(queue)
    while not LESSON.is_over(ride.trip):
        if not queue or LESSON.deadline(ride.trip) <= queue[0][0]:
            ride.wait(LESSON.deadline(ride.trip) - ride.now + 1e-6)
            watch(ride)
            continue
        at, seat, answering = heapq.heappop(queue)
        ride.now, player = max(at, ride.now), players[seat]
        if at <= began + player.child.present[1] * seconds:
            player.vote()
            takes = player.answer() if answering else player.read()
            heapq.heappush(queue, (at + takes, seat, not answering))
    return ride
