"""Dealing a quiz's questions, each with plausible wrong choices."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from quizapp.geography import State, states
from quizapp.lessons.asking import capital_question
from quizapp.lessons.clues import Clue, Fact, clues, which_state
from quizapp.lessons.interface import AnswerMode, Question, Skill
from quizapp.lessons.quiz import own_questions
from quizapp.lessons.quiz.settings import QuizSettings


def state_questions(settings: QuizSettings, rng: Random) -> tuple[Question, ...]:
    """Q2: one fact per state. The kinds of fact come up about equally often."""
    if settings.pairs:
        return own_questions.mix_in(_pair_questions(settings, rng), settings, rng)
    questions = []
    used: Counter[Fact] = Counter()
    for state in _shuffled_cards(settings, rng):
        facts = [fact for fact in settings.facts if clues(state.postal, fact)]
        if facts:
            fact = min(facts, key=lambda fact: used[fact] + rng.random())
            used[fact] += 1
            clue = rng.choice(clues(state.postal, fact))
            questions.append(_which_state(state, clue, settings, rng))
    return own_questions.mix_in(questions, settings, rng)


def capital_questions(settings: QuizSettings, rng: Random) -> tuple[Question, ...]:
    """C1: call a state, name its capital."""
    cards = _shuffled_cards(settings, rng)[: settings.count + len(settings.own)]
    return own_questions.mix_in(
        [_which_capital(state, settings, rng) for state in cards], settings, rng
    )


def _pair_questions(settings: QuizSettings, rng: Random) -> list[Question]:
    """Deal one question for each state-and-skill pair.

    A state that comes up again does so only after all the others. Its place is asked first,
    because every answer is shown on the map.
    """
    wanted = settings.pairs[: settings.count]
    rounds: dict[tuple[str, Skill], float] = {}
    times: Counter[str] = Counter()
    for postal, skill in sorted(wanted, key=lambda pair: pair[1] is not Skill.LOCATION):
        rounds[postal, skill] = times[postal] + rng.random()
        times[postal] += 1
    order = sorted(rounds, key=rounds.__getitem__)
    return [_in_skill(states()[postal], skill, settings, rng) for postal, skill in order]


def _in_skill(state: State, skill: Skill, settings: QuizSettings, rng: Random) -> Question:
    """Ask about one skill. Facts come from the chosen kinds, if the state has a fair one."""
    if skill is Skill.CAPITAL:
        return _which_capital(state, settings, rng)

    def fair(facts: Iterable[Fact]) -> list[Clue]:
        return [c for fact in facts for c in clues(state.postal, fact) if c.skill is skill]

    preferred = [Fact.POSITION] if skill is Skill.LOCATION else settings.facts
    return _which_state(state, rng.choice(fair(preferred) or fair(Fact)), settings, rng)


def _shuffled_cards(settings: QuizSettings, rng: Random) -> list[State]:
    cards = [s for s in states().values() if not settings.states or s.postal in settings.states]
    return rng.sample(cards, len(cards))


def _which_state(state: State, clue: Clue, settings: QuizSettings, rng: Random) -> Question:
    return which_state(state, clue, settings.way, rng, settings.states)


def _which_capital(state: State, settings: QuizSettings, rng: Random) -> Question:
    # A city cannot be clicked without showing it (C2), so on the map the question is turned
    # round. Where that would give the answer away, as Oklahoma City does, it is multiple choice.
    if settings.way is AnswerMode.MAP and (turned := clues(state.postal, Fact.CAPITAL)):
        return _which_state(state, turned[0], settings, rng)
    return capital_question(state, settings.way, rng, settings.states)
