"""What must hold for every registered lesson, whatever its rules."""

from contextlib import suppress
from copy import copy, deepcopy
from dataclasses import replace
from datetime import date
from functools import cache, cached_property, partial
from random import Random

import msgspec
import pytest

from quizapp.lessons.interface import (
    CLOCK_PROMPT,
    TIME_OUT,
    AnswerMode,
    MatchState,
    Move,
    MoveContext,
    Refusal,
    Role,
)
from quizapp.lessons.map_test import sheet
from quizapp.lessons.map_test.lesson import MapTestLesson
from quizapp.lessons.map_test.state import Copy, Start
from quizapp.lessons.own_pace import OwnPaceLesson
from quizapp.lessons.practice.planning import plan
from quizapp.lessons.practice.record import Record
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.registry import LESSONS
from quizapp.lessons.road_trip.state import TripSettings
from quizapp.lessons.shopping.state import ShoppingSettings
from quizapp.lessons.solo.assignment import Paper
from quizapp.lessons.solo.lesson import SoloLesson
from quizapp.lessons.solo.state import Reveal
from quizapp.lessons.solo_games.lesson import SOLO_GAMES, SoloGame
from quizapp.lessons.solo_games.state import Round
from quizapp.lessons.trucking.state import TruckingSettings
from tests.support.learner import NO_UNIT

QUIZZES = {
    "choice": QuizSettings(count=4),
    "map-race": QuizSettings(count=4, way=AnswerMode.MAP, race=True),
    "typed-timer": QuizSettings(count=4, way=AnswerMode.TYPED, seconds=20),
    "aloud-race-timer": QuizSettings(count=4, aloud=True, race=True, seconds=20),
    "teams-typed": QuizSettings(count=4, way=AnswerMode.TYPED, teams=2),
    "teams-aloud": QuizSettings(count=4, aloud=True, teams=3),
}


def dealt(way):
    return LESSONS["state-quiz"].deal(QuizSettings(count=4, way=way), Random(0))


def map_test(spelling, items):
    layout = sheet.deal(("TX", "OK", "NM"), sheet.Options(spelling=spelling), Random(0))
    return Start(Copy(layout, sheet.Version.B, items))


# All that this file knows of any one lesson: the settings to play it with.
SETTINGS = {
    "state-quiz": QUIZZES,
    "name-the-capital": QUIZZES,
    "assignment": {
        "choice": Paper(dealt(AnswerMode.CHOICE)),
        "map-end": Paper(dealt(AnswerMode.MAP), Reveal.END),
        "typed-later": Paper(dealt(AnswerMode.TYPED), Reveal.LATER, spelling_counts=True),
    },
    "map-test": {
        "whole": map_test(sheet.Spelling.HALF, tuple(range(1, 10))),
        "retake": map_test(sheet.Spelling.EXACT, (2, 4, 9)),
    },
    "practice": {"first-round": plan(Record(), date(2030, 1, 1), NO_UNIT)},
    "road-trip": {
        "race": TripSettings(minutes=1, teams=2),
        "one-truck-overseas": TripSettings(("HI",), minutes=1, teams=1),
    },
    **{
        key: {variant: Round(variant, ("AZ", "CO", "NM", "OK", "TX")) for variant in game.variants}
        for key, game in SOLO_GAMES.items()
    },
    "shopping": {
        "level-1": ShoppingSettings(level=1, left_questions=True),
        "level-2": ShoppingSettings(level=2, easy_parking=True),
        "level-3": ShoppingSettings(level=3, left_questions=True),
    },
    "trucking": {
        "by-the-book": TruckingSettings(discs=2),
        "in-class": TruckingSettings(
            discs=2, way=AnswerMode.TYPED, everyone_answers=True, profit_questions=True
        ),
    },
}
SEATS = 3
MAX_MOVES = 5000
LATER = MAX_MOVES


class Game:
    def __init__(self, lesson, settings):
        self.lesson, self.settings = lesson, settings
        self.seats = 1 if isinstance(lesson, SoloLesson | MapTestLesson | SoloGame) else SEATS
        self.actors = (*range(self.seats), *Role)

    def start(self, seed):
        return self.lesson.set_up(self.settings, self.seats, context(seed, 0))

    def offered(self, state):
        return [
            Move(actor, prompt.id, offer.action, value)
            for actor in self.actors
            for prompt in self.lesson.prompts(state, actor)
            for offer in prompt.offers
            for value in offer.values or ()
        ]

    def bots_move(self, state, rng, now):
        """The clock moves if it is due, then a waited-for seat, and otherwise the teacher."""
        if (deadline := self.lesson.deadline(state.shared)) is not None and deadline <= now:
            return Move(Role.CLOCK, CLOCK_PROMPT, TIME_OUT)
        in_turns = isinstance(self.lesson, OwnPaceLesson)  # There, every seat is always awaited.
        for seat in rng.sample(range(self.seats), self.seats) if in_turns else range(self.seats):
            if any(prompt.awaited for prompt in self.lesson.prompts(state, seat)):
                return self.lesson.bot(state, seat, rng)
        prompt = next(p for p in self.lesson.prompts(state, Role.TEACHER) if p.awaited)
        return Move(Role.TEACHER, prompt.id, prompt.offers[0].action)

    def play(self, seed, strays=0.0):
        """Each state and the outcome that led to it. `strays` is the share of random moves."""
        rng, state = Random(seed), self.start(seed)
        steps = [(state, None)]
        while not self.lesson.is_over(state.shared):
            assert len(steps) < MAX_MOVES, "The game does not end."
            if rng.random() < strays and (offered := self.offered(state)):
                move = rng.choice(offered)
            else:
                move = self.bots_move(state, rng, len(steps))
            outcome = self.lesson.play(state, move, context(seed, len(steps)))
            state = outcome.after(state)
            steps.append((state, outcome))
        return steps

    @cached_property
    def positions(self):
        """States from one orderly game, and from several with pauses, time-outs and the like."""
        games = [self.play(0), *(self.play(seed, strays=0.25) for seed in range(1, 5))]
        return [state for steps in games for state, _ in steps]


def context(seed, tick):
    return MoveContext(
        float(tick), Random(f"{seed}:{tick}"), dict.fromkeys(range(SEATS), float(tick))
    )


@pytest.fixture(
    scope="module",
    params=[(key, name) for key in LESSONS for name in SETTINGS.get(key, ())],
    ids="/".join,
)
def game(request):
    key, name = request.param
    return Game(LESSONS[key], SETTINGS[key][name])


def test_every_registered_lesson_is_enrolled():
    assert {key for key, settings in SETTINGS.items() if settings} == set(LESSONS)


def test_bots_always_finish_and_leave_nobody_waiting(game):
    for seed in range(20):
        end, _ = game.play(seed)[-1]
        assert set(game.lesson.points(end)) == set(range(game.seats))
        assert not [p for a in game.actors for p in game.lesson.prompts(end, a) if p.awaited]
        assert not game.lesson.hides_facts(end.shared)
        assert game.lesson.late_seat(end.shared) is None


@pytest.mark.slow
def test_every_offered_move_applies_and_leaves_the_old_state_as_it_was(game):
    for state in game.positions:
        before = deepcopy(state)
        for move in game.offered(state):
            after = game.lesson.play(state, move, context(0, LATER)).after(state)
            assert set(after.seats) == set(before.seats)
        assert state == before


@pytest.mark.slow
def test_any_other_move_is_refused_with_no_change(game):
    positions, later = game.positions, context(0, LATER)
    seen = {(m.prompt, m.action): m for state in positions for m in game.offered(state)}
    forged = list(dict.fromkeys(forgeries(seen.values())))
    for state in positions[::3]:
        before, lesson = deepcopy(state), at(game.lesson, state)
        for move in forged:
            if not is_offered(lesson, state, move):
                with suppress(Refusal):  # Not pytest.raises, which takes longer than the move.
                    lesson.play(state, move, later)
                    pytest.fail(f"{move} was taken.")
        assert state == before


def at(lesson, state):
    """A copy of the lesson that works out each actor's prompts in this state only once."""
    copied, known = copy(lesson), cache(partial(lesson.prompts, state))
    copied.prompts = lambda s, actor: known(actor) if s is state else lesson.prompts(s, actor)
    return copied


def forgeries(moves):
    """Moves from other moments of the game, as they were and with each part changed."""
    for move in moves:
        yield from (replace(move, by=actor) for actor in (*range(-1, SEATS + 1), *Role))
        yield from (replace(move, **{part: "?"}) for part in ("prompt", "action", "value"))


def is_offered(lesson, state, move):
    return move.by in (*state.seats, *Role) and any(
        (prompt.id, offer.action) == (move.prompt, move.action)
        and (offer.values is None or move.value in offer.values)
        for prompt in lesson.prompts(state, move.by)
        for offer in prompt.offers
    )


def test_the_same_seed_gives_the_same_game(game):
    assert game.play(7, strays=0.1) == game.play(7, strays=0.1)


def test_another_seed_gives_another_game(game):
    assert game.play(7) != game.play(8)


def test_a_snapshot_survives_a_round_trip(game):
    def stored(value, kind):
        return msgspec.json.decode(msgspec.json.encode(value), type=kind)

    lesson = game.lesson
    for state in game.positions:
        seats = {number: stored(seat, lesson.seat_type) for number, seat in state.seats.items()}
        resumed = MatchState(stored(state.shared, lesson.shared_type), seats)
        assert resumed == state
        for viewer in (*state.seats, Role.TEACHER, Role.PROJECTOR):
            assert lesson.view(resumed, viewer) == lesson.view(state, viewer)


def test_no_seat_is_marked_twice_for_one_question(game):
    for seed in range(10):
        marked = set()
        for _, outcome in game.play(seed, strays=0.25)[1:]:
            new = [(mark.seat, mark.item) for mark in outcome.marks]
            assert len(marked | set(new)) == len(marked) + len(new)
            marked.update(new)
            assert {(remark.seat, remark.item) for remark in outcome.remarks} <= marked


def test_the_clock_is_offered_a_time_out_exactly_when_there_is_a_deadline(game):
    time_out = Move(Role.CLOCK, CLOCK_PROMPT, TIME_OUT)
    for state in game.positions:
        has_deadline = game.lesson.deadline(state.shared) is not None
        assert (time_out in game.offered(state)) == has_deadline
