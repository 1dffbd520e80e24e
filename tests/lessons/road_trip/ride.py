"""A Road Trip that a test steps through, with its own clock."""

from random import Random

from quizapp.geography import states
from quizapp.lessons import asking
from quizapp.lessons.interface import (
    CLOCK_PROMPT,
    TIME_OUT,
    AnswerMode,
    MatchState,
    Move,
    MoveContext,
    Role,
)
from quizapp.lessons.own_pace import Arrival
from quizapp.lessons.practice.record import UNIT_SKILLS
from quizapp.lessons.registry import LESSONS
from quizapp.lessons.road_trip.state import TripSettings

LESSON = LESSONS["road-trip"]
NEW_TO_IT = Arrival()


def value_for(question, right):
    """Return what a device sends for a right or a wrong answer."""
    if question.way is AnswerMode.MAP:
        return next(postal for postal in states() if (postal == question.postal) == right)
    return (
        question.answer
        if right
        else next(text for text in (*question.choices, "Wobbleton") if text != question.answer)
    )


class Ride:
    def __init__(self, seed=0, **settings):
        self.now, self.marks, self.accommodations = 1000.0, [], {}
        self.rng = Random(seed)
        start = LESSON.set_up(TripSettings(**settings), 0, self.context())
        self.state = MatchState(start.shared, {}, self.accommodations)

    @property
    def trip(self):
        return self.state.shared

    def context(self):
        return MoveContext(self.now, self.rng)

    def join(self, team=0, arrival=NEW_TO_IT, accommodations=None):
        seat = len(self.state.seats)
        if accommodations:
            self.accommodations[seat] = accommodations
        self.state = LESSON.arrive(self.state, seat, arrival, self.context()).after(self.state)
        trip = LESSON.with_lineup(self.trip, self.trip.lineup.with_seat(seat, team))
        self.state = MatchState(trip, self.state.seats, self.accommodations)
        return seat

    def play(self, move):
        outcome = LESSON.play(self.state, move, self.context())
        self.state = outcome.after(self.state)
        self.marks += outcome.marks
        return outcome

    def do(self, actor, action, value=""):
        """Make a move at whichever prompt offers it."""
        prompts = LESSON.prompts(self.state, actor)
        prompt = next(p for p in prompts if any(offer.action == action for offer in p.offers))
        return self.play(Move(actor, prompt.id, action, value))

    def teacher(self, action, value=""):
        return self.do(Role.TEACHER, action, value)

    def wait(self, seconds):
        """Let time pass, and return the outcomes of the clock's ticks."""
        until, ticks = self.now + seconds, []
        while (due := LESSON.deadline(self.trip)) is not None and due <= until:
            self.now = max(self.now, due)
            ticks.append(self.play(Move(Role.CLOCK, CLOCK_PROMPT, TIME_OUT)))
        self.now = until
        return ticks

    def question(self, seat):
        """Return a seat's question as it is asked, going on to the next if none is open."""
        if self.state.seats[seat].question is None:
            self.do(seat, "next")
        return asking.as_asked(self.state.seats[seat].question, self.state.accommodations_of(seat))

    def answer(self, seat, right=True, after=5):
        """Think for some seconds and answer. Returns what the answer was, unless time ran out."""
        question = self.question(seat)
        self.wait(after)
        if LESSON.is_over(self.trip):
            return None
        self.do(seat, "answer", value_for(question, right))
        return self.state.seats[seat].last

    def view(self, viewer=Role.PROJECTOR):
        return LESSON.view(self.state, viewer)


def knowing(strength):
    return Arrival({(postal, skill): strength for postal in states() for skill in UNIT_SKILLS})


def started(children=1, arrival=NEW_TO_IT, accommodations=None, teams=2, **settings):
    """Return a trip that has just begun, with all its children on the first team."""
    ride = Ride(teams=teams, **settings)
    for _ in range(children):
        ride.join(0, arrival, accommodations)
    ride.teacher("next")
    return ride
