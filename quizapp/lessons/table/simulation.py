"""Whole games played by bots, with no database."""

from dataclasses import dataclass
from random import Random
from statistics import median

from quizapp.lessons.interface import MoveContext, ranked
from quizapp.lessons.table.lesson import TableLesson, TableState
from quizapp.lessons.table.state import TableSettings

_MAX_MOVES = 20_000


@dataclass(frozen=True)
class Summary:
    games: int
    finished: int
    median_turns: float
    wins_by_seat: list[int]
    """A shared first place is a win for each."""


def _play_out(lesson: TableLesson, settings: TableSettings, rng: Random) -> TableState:
    """Return the last state of one game, which is cut off if it will not end."""
    context = MoveContext(0, rng, bots=frozenset(range(settings.players)))
    state = lesson.set_up(settings, settings.players, context)
    for _ in range(_MAX_MOVES):
        if lesson.is_over(state.shared):
            break
        move = lesson.bot(state, lesson.waiting_for(state.shared)[0], rng)
        state = lesson.play(state, move, context).after(state)
    return state


def simulate(lesson: TableLesson, settings: TableSettings, games: int, seed: int) -> Summary:
    turns, finished, wins = [], 0, [0] * settings.players
    for number in range(games):
        last = _play_out(lesson, settings, Random(f"{seed}:{number}"))
        turns.append(lesson.rules.turns(last.shared.game))
        if lesson.is_over(last.shared):
            finished += 1
            for standing in ranked(lesson.points(last)):
                wins[standing.seat] += standing.place == 1
    return Summary(games, finished, median(turns), wins)
