"""Counting what the class answered to a closed question."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

from quizapp.geography import key_among, normalise, states
from quizapp.lessons.asking import NAME_CAPITAL
from quizapp.lessons.interface import AnswerMode, Question, Verdict
from quizapp.lessons.quiz import judging
from quizapp.lessons.quiz.state import QuizState


@dataclass(frozen=True)
class Tally:
    """How many named one place. Its name comes from the atlas, never from a child's typing."""

    name: str | None
    """None stands for every answer that the atlas does not know."""
    postal: str | None
    count: int
    right: bool


@dataclass(frozen=True)
class TypedAnswer:
    """One wrong or accepted answer and how many typed it. For the teacher's eyes only."""

    text: str
    key: str
    count: int
    accepted: bool


def tally(state: QuizState, number: int) -> tuple[Tally, ...]:
    question, ruling = state.shared.question(number), state.shared.rulings[number]
    counts: Counter[str | None] = Counter(dict.fromkeys(question.choices or [question.answer], 0))
    places = _places(question.code == NAME_CAPITAL, question.postal)
    answers = judging.answers_to(state, number)
    for seat, verdict in judging.verdicts(state, number, replace(ruling, thrown_out=False)).items():
        if verdict is Verdict.RIGHT:
            counts[question.answer] += 1
        elif verdict is Verdict.WRONG and seat in answers and not answers[seat].right:
            counts[_wrong_place(question, answers[seat].text, places)] += 1
    found = (
        Tally(name, places.get(name or ""), count, name == question.answer)
        for name, count in counts.items()
    )
    return tuple(sorted(found, key=lambda t: (not t.right, t.name is None, -t.count)))


def _wrong_place(question: Question, text: str, places: dict[str, str]) -> str | None:
    if question.way is not AnswerMode.TYPED:
        return text
    typed = normalise(text)
    return next((name for name in places if _normal_name(name) == typed), None)


_normal_name = cache(normalise)


@cache
def _places(cities: bool, asked: str) -> dict[str, str]:
    """The postal code of each place that could be meant. The asked state's own cities win."""
    if not cities:
        return {state.name: state.postal for state in states().values()}
    return {
        **{city: state.postal for state in states().values() for city in state.other_cities},
        **{state.capital: state.postal for state in states().values()},
        **dict.fromkeys(states()[asked].other_cities, asked),
    }


def typed_answers(state: QuizState, number: int) -> tuple[TypedAnswer, ...]:
    """The answers that grading turned down, the most common first."""
    if state.shared.question(number).way is not AnswerMode.TYPED:
        return ()
    accepted = state.shared.rulings[number].accepted
    groups: dict[str, list[str]] = {}
    for answer in judging.answers_to(state, number).values():
        if not answer.right:
            key = key_among(answer.text, accepted) or normalise(answer.text)
            groups.setdefault(key, []).append(answer.text)
    found = (
        TypedAnswer(min(texts), key, len(texts), key in accepted) for key, texts in groups.items()
    )
    return tuple(sorted(found, key=lambda typed: (-typed.count, typed.key)))
