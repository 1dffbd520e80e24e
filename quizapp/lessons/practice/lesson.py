"""A round of practice: it follows a plan, brings misses back, and winds up after five minutes."""

from dataclasses import dataclass, replace
from itertools import takewhile
from math import inf
from random import Random

from quizapp.lessons.interface import Actor, MatchState, Move, MoveContext, Question, Time, Verdict
from quizapp.lessons.practice import questions
from quizapp.lessons.practice.memory import spelled_out, state_meant
from quizapp.lessons.practice.tasks import CONFUSED_AFTER, Pair, Plan, Task, pair
from quizapp.lessons.solo.lesson import SoloLesson
from quizapp.lessons.solo.state import SEAT, Phase, Reply, Round, SoloOutcome, SoloState, Step
from quizapp.lessons.solo.views import SoloView

MEET, COMPARE, AGAIN = "meet", "compare", "again"
"""The codes of a state's card, of two states side by side, and of a miss that has come back."""
SECONDS = {Time.USUAL: 300.0, Time.DOUBLE: 600.0, Time.UNLIMITED: inf}
_MAX_STEP_SECONDS = 45
"""Any longer, and the student was probably taking a break."""
_STEPS_BEFORE_A_RETRY = 3
_RETRIES = 2


@dataclass(frozen=True)
class PracticeRound(Round):
    mix_ups: tuple[Pair, ...] = ()
    """From before the round."""
    moved_at: float = 0
    seconds_spent: float = 0
    week: tuple[str, ...] = ()
    """The states of the unit's week that it was planned for, sorted."""


@dataclass(frozen=True)
class PracticeView(SoloView):
    again: bool
    comes_back: bool


class PracticeLesson(SoloLesson[Plan]):
    key = "practice"
    shared_type = PracticeRound

    def set_up(self, settings: Plan, seats: int, context: MoveContext) -> SoloState:
        studied = {task.postal for task in settings.tasks}.union(settings.week, *settings.mix_ups)
        state = self.begin([_step(task, studied, context.rng) for task in settings.tasks], context)
        week = tuple(sorted(settings.week))
        shared = PracticeRound(
            **vars(state.shared), mix_ups=settings.mix_ups, moved_at=context.now, week=week
        )
        return MatchState(shared, state.seats)

    def apply(self, state: SoloState, move: Move, context: MoveContext) -> SoloOutcome:
        now = _round(state)
        spent = now.seconds_spent + min(max(0, context.now - now.moved_at), _MAX_STEP_SECONDS)
        timed = replace(now, moved_at=context.now, seconds_spent=spent)
        return super().apply(replace(state, shared=timed), move, context)

    def still_to_do(self, state: SoloState, context: MoveContext) -> tuple[Step, ...]:
        now, replies = _round(state), state.seats[SEAT].replies
        time_is_up = now.seconds_spent >= SECONDS[state.accommodations_of(SEAT).time]
        waiting = _loose_ends(now) if time_is_up else now.waiting
        asked = now.step.question
        if asked is None or replies[-1].verdict is Verdict.RIGHT:
            return waiting
        waiting = tuple(step for step in waiting if not _same_topic(step.question, asked))
        misses = [r for r in replies if r.verdict is not Verdict.RIGHT]
        if sum(_same_topic(r.question, asked) for r in misses) <= (1 if time_is_up else _RETRIES):
            waiting = _with_retry(waiting, replies[-1], context.rng)
        if other := _newly_confused(now, misses):
            return (Step(code=COMPARE, values=(asked.postal, other)), *waiting)
        return waiting

    def view(self, state: SoloState, viewer: Actor) -> object:
        view, now = super().view(state, viewer), state.shared
        if not isinstance(view, SoloView):
            return view
        comes_back = now.phase is Phase.ANSWERED and any(
            step.code == AGAIN and _same_topic(step.question, now.step.question)
            for step in now.waiting
        )
        return PracticeView(**vars(view), again=now.step.code == AGAIN, comes_back=comes_back)

    def hides_facts(self, shared: Round) -> bool:
        """Return False: nothing here is graded, so the atlas stays open."""
        return False


def _round(state: SoloState) -> PracticeRound:
    assert isinstance(state.shared, PracticeRound)
    return state.shared


def _step(task: Task, studied: set[str], rng: Random) -> Step:
    if task.skill:
        return Step(questions.question((task.postal, task.skill), task.way, studied, rng))
    if task.beside:
        return Step(code=COMPARE, values=(task.postal, task.beside))
    return Step(code=MEET, values=(task.postal,))


def _postal(step: Step) -> str:
    return step.question.postal if step.question else step.values[0]


def _same_topic(one: Question | None, other: Question | None) -> bool:
    return bool(one and other and (one.postal, one.skill) == (other.postal, other.skill))


def _meant(miss: Reply) -> str:
    return state_meant(spelled_out(miss.question.skill, miss.given))


def _loose_ends(now: Round) -> tuple[Step, ...]:
    """Return the rest of the state in hand, and the misses that have yet to come back."""
    in_hand = tuple(takewhile(lambda step: _postal(step) == _postal(now.step), now.waiting))
    return (*in_hand, *(step for step in now.waiting[len(in_hand) :] if step.code == AGAIN))


def _with_retry(waiting: tuple[Step, ...], miss: Reply, rng: Random) -> tuple[Step, ...]:
    """Queue a miss again: one rung lower, a few steps on, never amid one state's steps."""
    asked, at = miss.question, _STEPS_BEFORE_A_RETRY
    while at < len(waiting) and _postal(waiting[at]) == _postal(waiting[at - 1]):
        at += 1
    way, studied = questions.easier(asked.way), {_meant(miss)}
    retry = questions.question((asked.postal, asked.skill), way, studied, rng)
    if retry.way is not way:  # This state has no question for that rung.
        retry = questions.question((asked.postal, asked.skill), questions.easier(way), (), rng)
    return (*waiting[:at], Step(retry, AGAIN), *waiting[at:])


def _newly_confused(now: PracticeRound, misses: list[Reply]) -> str:
    """Return the state that the last miss gave, if that has just become a habit."""
    pairs = [pair(miss.question.postal, _meant(miss)) for miss in misses]
    other = _meant(misses[-1])
    if other in ("", misses[-1].question.postal):
        return ""
    return other if [*now.mix_ups, *pairs].count(pairs[-1]) == CONFUSED_AFTER else ""
