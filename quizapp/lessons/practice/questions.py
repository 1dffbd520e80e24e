"""The question for each skill on each rung of the ladder: choosing, the map, typing."""

from collections.abc import Collection
from random import Random

from quizapp.geography import states
from quizapp.lessons import asking
from quizapp.lessons.interface import AnswerMode, Question
from quizapp.lessons.kinds.registry import CORE_KINDS, KINDS
from quizapp.lessons.practice.memory import RECALLED
from quizapp.lessons.practice.record import Topic

_LADDER = (AnswerMode.CHOICE, AnswerMode.MAP, AnswerMode.TYPED)


def mode_for(strength: int) -> AnswerMode:
    if strength >= RECALLED:
        return AnswerMode.TYPED
    return AnswerMode.MAP if strength else AnswerMode.CHOICE


def easier(way: AnswerMode) -> AnswerMode:
    return _LADDER[max(0, _LADDER.index(way) - 1)]


def question(topic: Topic, way: AnswerMode, studied: Collection[str], rng: Random) -> Question:
    """Deal a question on a topic. Wrong choices come from the `studied` states first."""
    postal, skill = topic
    state = states()[postal]
    if (kind := CORE_KINDS.get(skill)) is None:
        taught = (kind for kind in KINDS.values() if kind.on_card and kind.skill is skill)
        return asking.deal(taught, state, way, rng, studied)
    if way is AnswerMode.MAP and not asking.on_map(kind, state):
        way = AnswerMode.TYPED
    return asking.ask(kind, state, way, rng, studied)
