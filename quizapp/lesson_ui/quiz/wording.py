"""Filling in and translating the wording of each kind of question."""

from flask_babel import gettext

from quizapp.core.i18n import facts
from quizapp.geography import states
from quizapp.lessons import asking
from quizapp.lessons.asking import Shown
from quizapp.lessons.interface import AnswerMode, Question
from quizapp.lessons.kinds.registry import KINDS


def ask(question: Question | Shown) -> str:
    return _fill(KINDS[question.code].wording, question)


def in_print(question: Question) -> str:
    """Word a question for results, where it has no pictures."""
    if wording := KINDS[question.code].in_results:
        return str(gettext(wording, clue=", ".join(facts.values_of(question))))
    return ask(question)


def on_paper(question: Question, number: int) -> str:
    kind = KINDS[question.code]
    return _fill(kind.on_paper or kind.wording, question, n=number)


def on_card(postal: str) -> list[tuple[str, Shown]]:
    """Return the lines that teach a state's facts, each with the question that it prepares for."""
    lines = []
    for kind in KINDS.values():
        for clue in kind.clues[postal] if kind.on_card else ():
            right = kind.answer.of(states()[postal])
            question = Question(kind.code, clue.values, right, postal, kind.skill, AnswerMode.TYPED)
            line = _fill(str(kind.on_card), question, answer=facts.answer_to(right, question))
            lines.append((line, asking.shown(question)))
    return lines


def _fill(wording: str, question: Question | Shown, **more: object) -> str:
    names, values = KINDS[question.code].placeholders, facts.values_of(question)
    if len(names) == 1:
        values = [facts.listed(values)]
    return str(gettext(wording, **dict(zip(names, values, strict=True)), **more))
