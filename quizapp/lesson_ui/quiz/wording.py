"""The words of each kind of question."""

from datetime import date

from flask_babel import format_date, gettext

from quizapp.core.i18n import facts
from quizapp.core.i18n.refusals import N_
from quizapp.lessons.asking import OWN_STATE, OWN_TEXT, Shown
from quizapp.lessons.interface import Question

_QUESTIONS = {
    "name_capital": N_("What is the capital of %(clue)s?"),
    "capital": N_("%(clue)s is the capital of which state?"),
    "nickname": N_("Which state is known as the %(clue)s?"),
    "position": N_("Which state is marked on the map?"),
    "find": N_("Find %(clue)s on the map."),
    "outline": N_("Which state has this shape?"),
    "products": N_("Which state is known for these four products?"),
    "neighbours": N_("Which state touches %(clue)s, and no other state?"),
    "largest_city": N_("%(clue)s is the largest city in which state?"),
    "bird": N_("%(clue)s is the state bird of which state?"),
    "flower": N_("%(clue)s is the state flower of which state?"),
    "tree": N_("%(clue)s is the state tree of which state?"),
}

# Any other clue is a place.
_CONTEXTS = {
    "nickname": facts.NICKNAME,
    "products": facts.PRODUCT,
    **dict.fromkeys(("bird", "flower", "tree"), facts.SYMBOL),
}


def ask(question: Question | Shown) -> str:
    if question.code in (OWN_STATE, OWN_TEXT):
        return question.values[0]
    if question.code == "statehood":
        order, day = question.values
        words = gettext(
            "Which state joined the US as number %(order)s, on %(day)s?",
            order=order,
            day=format_date(date.fromisoformat(day), "long"),
        )
        return str(words)
    return str(gettext(_QUESTIONS[question.code], clue=facts.listed(_clues(question))))


def in_print(question: Question) -> str:
    if question.code == "products":
        return str(
            gettext("Which state is known for these? %(clue)s", clue=", ".join(_clues(question)))
        )
    return ask(question)


def _clues(question: Question | Shown) -> list[str]:
    if context := _CONTEXTS.get(question.code):
        return [facts.worded(context, value) for value in question.values]
    return [facts.place(value) for value in question.values]
