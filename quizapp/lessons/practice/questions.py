"""The question for each skill on each rung of the ladder: choosing, the map, typing."""

from collections.abc import Collection
from random import Random

from quizapp.geography import states
from quizapp.lessons.asking import capital_question
from quizapp.lessons.clues import Fact, clues, which_state
from quizapp.lessons.interface import AnswerMode, Question, Skill
from quizapp.lessons.practice.memory import RECALLED
from quizapp.lessons.practice.record import Topic

_LADDER = (AnswerMode.CHOICE, AnswerMode.MAP, AnswerMode.TYPED)
_FACTS_ON_THE_CARD = (Fact.NICKNAME, Fact.PRODUCTS)


def way_for(strength: int) -> AnswerMode:
    if strength >= RECALLED:
        return AnswerMode.TYPED
    return AnswerMode.MAP if strength else AnswerMode.CHOICE


def easier(way: AnswerMode) -> AnswerMode:
    return _LADDER[max(0, _LADDER.index(way) - 1)]


def question(topic: Topic, way: AnswerMode, studied: Collection[str], rng: Random) -> Question:
    """Wrong choices come from the `studied` states first."""
    postal, skill = topic
    state = states()[postal]
    if skill is Skill.FACTS:
        clue = rng.choice([c for fact in _FACTS_ON_THE_CARD for c in clues(postal, fact)])
    elif skill is not Skill.CAPITAL:
        (clue,) = clues(postal, Fact.POSITION)
    elif way is AnswerMode.MAP and clues(postal, Fact.CAPITAL):
        (clue,) = clues(postal, Fact.CAPITAL)
    else:  # Q5: on the map, Oklahoma City would give its state away.
        return capital_question(
            state, AnswerMode.TYPED if way is AnswerMode.MAP else way, rng, studied
        )
    return which_state(state, clue, way, rng, studied)
