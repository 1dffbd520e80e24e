"""Dealing a teacher's own questions into a quiz."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, zip_longest
from random import Random

from quizapp.geography import State, normalise, states
from quizapp.lessons.asking import OWN_STATE, OWN_TEXT, mixed
from quizapp.lessons.clues import Clue, which_state
from quizapp.lessons.interface import Question, Skill, Way
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.quiz.written import Written


def mix_in(
    dealt: Sequence[Question], settings: QuizSettings, chance: Random
) -> tuple[Question, ...]:
    """Every other question is the teacher's, while they last. Q2 holds for theirs too."""
    drawn = (_own(w, settings, chance) for w in chance.sample(settings.own, len(settings.own)))
    own = {question.postal or place: question for place, question in enumerate(drawn)}
    kept = list(own.values())[: settings.count]
    used = {question.postal for question in kept}
    rest = [] if settings.only_own and kept else [q for q in dealt if q.postal not in used]
    return tuple(filter(None, chain(*zip_longest(kept, rest))))[: settings.count]


def state_named(text: str) -> State | None:
    return _by_name().get(normalise(text))


@cache
def _by_name() -> dict[str, State]:
    return {normalise(state.name): state for state in states().values()}


def _own(written: Written, settings: QuizSettings, chance: Random) -> Question:
    plain = Question(OWN_TEXT, (written.text,), written.answer, "", Skill.OWN, Way.TYPED)
    if written.wrong:
        choices = mixed(written.answer, written.wrong, chance)
        plain = replace(plain, way=Way.CHOICE, choices=choices)
    elif written.also:
        return replace(plain, also=written.also)
    if (state := state_named(written.answer)) is None:
        return plain
    if written.wrong:
        return replace(plain, code=OWN_STATE, postal=state.postal, skill=Skill.FACTS)
    named = frozenset(s.postal for s in states().values() if s.name in written.text)
    clue = Clue(OWN_STATE, (written.text,), too_close=named)
    return which_state(state, clue, settings.way, chance, settings.states)
