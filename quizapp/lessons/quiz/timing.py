"""The timer. A question stays open, for them alone, while students with more time need it."""

import math

from quizapp.lessons.interface import Accommodations, Actor, MoveContext, Time
from quizapp.lessons.quiz.state import Phase, Quiz, QuizState

_TIMERS = {Time.USUAL: 1, Time.DOUBLE: 2, Time.UNLIMITED: math.inf}
"""How many runs of the timer a student has."""


def deadline(quiz: Quiz) -> float | None:
    return quiz.closes_at if quiz.phase is Phase.OPEN and not quiz.paused else None


def has_time(quiz: Quiz, accommodations: Accommodations) -> bool:
    return quiz.time_outs < _TIMERS[accommodations.time]


def is_cut_short(quiz: Quiz, accommodations: Accommodations, mid_word: bool) -> bool:
    """Return whether closing the question now takes away time that a student was promised."""
    early = bool(quiz.settings.seconds) or mid_word
    return early and accommodations.time is not Time.USUAL and has_time(quiz, accommodations)


def still_thinking(state: QuizState, context: MoveContext) -> bool:
    """Return whether anybody who is here has time left, and an answer yet to send."""
    quiz = state.shared
    return any(
        seat in context.last_seen
        and quiz.takes_part(seat)
        and (quiz.number not in player.answers or quiz.number in player.drafts)
        and has_time(quiz, state.accommodations_of(seat))
        for seat, player in state.seats.items()
    )


def ends(state: QuizState, viewer: Actor) -> float | None:
    """Return when a viewer's time ends. The teacher and the projector see the usual timer."""
    quiz, due = state.shared, deadline(state.shared)
    accommodations = (
        state.accommodations_of(viewer) if isinstance(viewer, int) else Accommodations()
    )
    if due is None or accommodations.time is Time.UNLIMITED or not has_time(quiz, accommodations):
        return None
    return due + (_TIMERS[accommodations.time] - quiz.time_outs - 1) * quiz.settings.seconds
