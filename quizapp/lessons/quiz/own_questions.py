"""Dealing a teacher's own questions into a quiz."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from random import Random

from quizapp.geography import states
from quizapp.geography.choices import Summary, letters_named, summary
from quizapp.lessons.asking import OWN_STATE, OWN_TEXT
from quizapp.lessons.clues import Clue, which_state
from quizapp.lessons.interface import AnswerMode, Question, Skill
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.quiz.written import Written


def mix_in(dealt: Sequence[Question], settings: QuizSettings, rng: Random) -> tuple[Question, ...]:
    """Make every other question the teacher's, while they last.

    Q2 does not bind theirs. A state that they ask about is only the last to come up again.
    """
    drawn = rng.sample(settings.own, len(settings.own))[: settings.count]
    own = [_own(written, settings, rng) for written in drawn]
    used = {question.postal for question in own}
    rest = [] if settings.only_own and own else sorted(dealt, key=lambda q: q.postal in used)
    return tuple(filter(None, chain(*zip_longest(own, rest))))[: settings.count]


def _own(written: Written, settings: QuizSettings, rng: Random) -> Question:
    plain = Question(OWN_TEXT, (written.text,), written.answer, "", Skill.OWN, AnswerMode.TYPED)
    if written.wrong:
        choices, pinned = _choices(written, rng)
        plain = replace(plain, way=AnswerMode.CHOICE, choices=choices, pinned=pinned)
    if (state := written.state) is None:
        return replace(plain, also=written.also)
    if written.wrong:
        return replace(plain, code=OWN_STATE, postal=state.postal, skill=Skill.FACTS)
    named = frozenset(s.postal for s in states().values() if s.name in written.text)
    clue = Clue(OWN_STATE, (written.text,), too_close=named)
    return which_state(state, clue, settings.way, rng, settings.states)


def _choices(written: Written, rng: Random) -> tuple[tuple[str, ...], int]:
    """Shuffle the choices, with "All of the above" last, and count those that may not move."""
    given = (written.answer, *written.wrong)
    plain = [choice for choice in given if not summary(choice)]
    last = sorted(filter(summary, given), key=lambda choice: (summary(choice), choice))
    if not any(map(letters_named, last)):
        return (*rng.sample(plain, len(plain)), *last), len(last)
    # "Both A and C" means the teacher's order, and "Neither A nor B" must stay wrong.
    if written.answer in plain:
        denied = [letters_named(choice) for choice in last if summary(choice) is Summary.NONE]
        places = [p for p in range(len(plain)) if all(p in named for named in denied if named)]
        plain.insert(rng.choice(places or [0]), plain.pop(0))
    return (*plain, *last), len(given)
