"""Made-up children, who learn at their own pace and make the mistakes that children make."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from quizapp.geography import State, states
from quizapp.lessons import asking
from quizapp.lessons.interface import AnswerMode, Question, Skill
from quizapp.lessons.kinds.registry import KINDS

_PAIRS = "VT-NH AL-MS CO-WY KS-NE AZ-NM IL-IN CT-RI MD-DE MN-WI ND-SD IA-MO"
_LOOK_ALIKES = {
    a: b for pair in _PAIRS.split() for a, b in (pair.split("-"), pair.split("-")[::-1])
}


@dataclass
class Child:
    ability: float
    """From 0 to 1."""
    keenness: float
    """The chance that they practice, on a day when the class does."""
    rng: Random
    met: Counter[tuple[str, Skill]] = field(default_factory=Counter)

    def knows(self, question: Question) -> bool:
        """Return whether they get it right. Each time that they are asked, they learn a little."""
        if question.skill is Skill.MONEY:
            return not self.miscounts_money()
        topic = question.postal, question.skill
        forgets = 1 - self.ability / 2 * (0.9 if _is_tricky(question) else 1.5)
        unknown = (1.05 - self.ability) * (1.25 if _is_tricky(question) else 0.6)
        self.met[topic] += 1
        return self.rng.random() > unknown * forgets ** (self.met[topic] - 1)

    def knew_before(self, question: Question) -> bool:
        """Return whether they get it right without having been taught."""
        return self.rng.random() < self.ability * (
            0.45 if question.skill is Skill.LOCATION else 0.15
        )

    def miscounts_money(self) -> bool:
        return self.rng.random() > self.ability

    def answer(self, question: Question) -> str:
        """Return their answer, right or wrong. A click on the map is a postal code."""
        return asking.unnamed(question, self._meant(question))

    def _meant(self, question: Question) -> str:
        if self.knows(question):
            return question.postal if question.way is AnswerMode.MAP else question.answer
        if question.skill is Skill.MONEY or not question.postal:
            return self.rng.choice(question.choices or ("not sure",))
        state = states()[question.postal]
        other = self._mistaken_for(state)
        if question.way is AnswerMode.MAP:
            return other.postal
        answer = KINDS[question.code].answer
        decoys = answer.decoys(state)
        given = decoys[0] if decoys and self.rng.random() < 0.75 else answer.of(other)
        if question.way is AnswerMode.CHOICE and given not in question.choices:
            return self.rng.choice(question.choices)
        return given

    def _mistaken_for(self, state: State) -> State:
        if state.postal in _LOOK_ALIKES and self.rng.random() < 0.75:
            return states()[_LOOK_ALIKES[state.postal]]
        return states()[self.rng.choice(state.neighbours or ("WA", "CA"))]


def _is_tricky(question: Question) -> bool:
    """Return whether its capital is not the largest city, or its state has a look-alike."""
    if question.skill is Skill.CAPITAL:
        return states()[question.postal].capital != states()[question.postal].largest_city
    return question.skill is Skill.LOCATION and question.postal in _LOOK_ALIKES
