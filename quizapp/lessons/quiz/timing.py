"""The timer. A question stays open, for them alone, while students with more time need it."""

import math

from quizapp.lessons.interface import Actor, Aids, Moment, Time
from quizapp.lessons.quiz.state import Phase, Quiz, QuizState

_TIMERS = {Time.USUAL: 1, Time.DOUBLE: 2, Time.UNLIMITED: math.inf}
"""How many runs of the timer a student has."""


def deadline(quiz: Quiz) -> float | None:
    return quiz.closes_at if quiz.phase is Phase.OPEN and not quiz.paused else None


def has_time(quiz: Quiz, aids: Aids) -> bool:
    return quiz.time_outs < _TIMERS[aids.time]


def is_cut_short(quiz: Quiz, aids: Aids, mid_word: bool) -> bool:
    """Whether closing the question now takes away time that the student was promised."""
    early = bool(quiz.settings.seconds) or mid_word
    return early and aids.time is not Time.USUAL and has_time(quiz, aids)


def still_thinking(state: QuizState, moment: Moment) -> bool:
    quiz = state.shared
    return any(
        seat in moment.heard
        and quiz.takes_part(seat)
        and (quiz.number not in player.answers or quiz.number in player.drafts)
        and has_time(quiz, state.aids_of(seat))
        for seat, player in state.seats.items()
    )


def ends(state: QuizState, viewer: Actor) -> float | None:
    """The teacher and the projector see the usual timer."""
    quiz, due = state.shared, deadline(state.shared)
    aids = state.aids_of(viewer) if isinstance(viewer, int) else Aids()
    if due is None or aids.time is Time.UNLIMITED or not has_time(quiz, aids):
        return None
    return due + (_TIMERS[aids.time] - quiz.time_outs - 1) * quiz.settings.seconds
