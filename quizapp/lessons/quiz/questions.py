"""Dealing a quiz's questions, each with plausible wrong choices."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from quizapp.geography import State, states
from quizapp.lessons import asking
from quizapp.lessons.interface import Question, Skill
from quizapp.lessons.kinds.record import QuestionKind
from quizapp.lessons.kinds.registry import FACTS, KINDS, NAME_CAPITAL, POSITION, kinds_of
from quizapp.lessons.quiz import own_questions
from quizapp.lessons.quiz.settings import QuizSettings


def state_questions(settings: QuizSettings, rng: Random) -> tuple[Question, ...]:
    """Q2: deal one fact per state. The kinds of fact come up about equally often."""
    if settings.pairs:
        return own_questions.mix_in(_pair_questions(settings, rng), settings, rng)
    questions = []
    used: Counter[str] = Counter()
    for state in _shuffled_cards(settings, rng):
        facts = [fact for fact in settings.facts if _fair(kinds_of([fact]), state)]
        if facts:
            fact = min(facts, key=lambda fact: used[fact] + rng.random())
            used[fact] += 1
            kinds = kinds_of([fact])
            questions.append(asking.deal(kinds, state, settings.way, rng, settings.states))
    return own_questions.mix_in(questions, settings, rng)


def capital_questions(settings: QuizSettings, rng: Random) -> tuple[Question, ...]:
    """C1: deal questions that call a state and ask for its capital."""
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
    preferred = [POSITION] if skill is Skill.LOCATION else settings.facts
    kinds = _fair(kinds_of(preferred, skill), state) or kinds_of(FACTS, skill)
    return asking.deal(kinds, state, settings.way, rng, settings.states)


def _fair(kinds: Iterable[QuestionKind], state: State) -> list[QuestionKind]:
    return [kind for kind in kinds if kind.clues[state.postal]]


def _shuffled_cards(settings: QuizSettings, rng: Random) -> list[State]:
    cards = [s for s in states().values() if not settings.states or s.postal in settings.states]
    return rng.sample(cards, len(cards))


def _which_capital(state: State, settings: QuizSettings, rng: Random) -> Question:
    return asking.ask(KINDS[NAME_CAPITAL], state, settings.way, rng, settings.states)
