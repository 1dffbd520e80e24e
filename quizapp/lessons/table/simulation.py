"""Whole games played by bots, with no database."""

from collections.abc import Iterator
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


def playthrough(
    lesson: TableLesson, settings: TableSettings, rng: Random, as_students: bool = False
) -> Iterator[TableState]:
    """Every state of one game. Students, unlike bots, get the questions beside the play."""
    context = MoveContext(0, rng, bots=frozenset(() if as_students else range(settings.players)))
    state = lesson.set_up(settings, settings.players, context)
    yield state
    for _ in range(_MAX_MOVES):
        if lesson.is_over(state.shared):
            return
        move = lesson.bot(state, lesson.waiting_for(state.shared)[0], rng)
        state = lesson.play(state, move, context).after(state)
        yield state


def simulate(lesson: TableLesson, settings: TableSettings, games: int, seed: int) -> Summary:
    turns, finished, wins = [], 0, [0] * settings.players
    for number in range(games):
        *_, last = playthrough(lesson, settings, Random(f"{seed}:{number}"))
        turns.append(lesson.rules.turns(last.shared.game))
        if lesson.is_over(last.shared):
            finished += 1
            for standing in ranked(lesson.points(last)):
                wins[standing.seat] += standing.place == 1
    return Summary(games, finished, median(turns), wins)
