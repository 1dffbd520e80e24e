"""Made-up children play a match by its real rules. For speed, it is stored once, at the end."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import Any

from quizapp.core import clock, snapshots
from quizapp.core.models import Match
from quizapp.features.demo.children import Child
from quizapp.lessons import asking
from quizapp.lessons.interface import MatchState, Move, MoveContext, Outcome, Prompt, Question, Role
from quizapp.lessons.quiz.state import Quiz
from quizapp.lessons.solo.state import Round
from quizapp.live import bots, play

_SECONDS_A_ROUND = 8
"""In which everybody who is waited for makes one move."""


@contextmanager
def clock_at(moment: float) -> Iterator[None]:
    """Set the clock to a moment, whatever it had been shifted to."""
    with clock.shifted(0), clock.shifted(moment - clock.now()):
        yield


def play_out(match: Match, children: Mapping[int, Child], rng: Random) -> None:
    """Play a match to its end, inside the caller's transaction. `children` is by student id."""
    lesson, seats = snapshots.lesson_of(match), snapshots.StoredSeats(match, None)
    stored, started = seats.state(), clock.now()
    state = MatchState(stored.shared, dict(stored.seats), dict(stored.accommodations))
    players = {seat.number: children.get(seat.student_id or 0) for seat in match.seats}
    context = MoveContext(started, rng, dict.fromkeys(players, started), bots.seats(match))
    outcomes: list[Outcome[Any, Any]] = []

    def make(move: Move) -> None:
        nonlocal state
        outcomes.append(lesson.play(state, move, context))
        state = outcomes[-1].after(state)

    while not lesson.is_over(state.shared):
        context, before = replace(context, now=context.now + _SECONDS_A_ROUND), len(outcomes)
        for seat, child in players.items():
            if awaited := [prompt for prompt in lesson.prompts(state, seat) if prompt.awaited]:
                move = lesson.bot(state, seat, rng)
                make(_own_move(child, state, seat, move, awaited[0]) if child else move)
        if len(outcomes) == before:
            step = lesson.prompts(state, Role.TEACHER)[0]
            make(Move(Role.TEACHER, step.id, step.offers[0].action))
    events = tuple(event for outcome in outcomes for event in outcome.events)
    marks = tuple(mark for outcome in outcomes for mark in outcome.marks)
    with clock_at(context.now):
        play.store(match, seats, Outcome(state.shared, state.seats, events, marks), context.now)


def _own_move(
    child: Child, state: MatchState[Any, Any], seat: int, move: Move, prompt: Prompt
) -> Move:
    """Return the bot's move, with any answer or payment replaced by the child's own."""
    if move.action == "answer":
        return replace(move, value=child.answer(_question(state, seat)))
    if move.action == "pay" and child.miscounts_money():
        return replace(move, value=child.rng.choice(prompt.offers[0].values or ()))
    return move


def _question(state: MatchState[Any, Any], seat: int) -> Question:
    shared = state.shared
    if isinstance(shared, Quiz):
        question = shared.question(shared.number)
    elif isinstance(shared, Round) and shared.step.question:
        question = shared.step.question
    else:
        question = next(asked.question for asked in shared.asked if asked.seat == seat)
    return asking.as_asked(question, state.accommodations_of(seat))
