"""Reading the unit's two forms: a ready-made plan, and the rows of the editor."""

import re
from dataclasses import dataclass
from datetime import date

from flask import abort, request
from wtforms import DateField, RadioField
from wtforms.validators import InputRequired

from quizapp.core.forms import Form
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.unit_plans import PLANS
from quizapp.features.units.schedule import Step
from quizapp.geography import states
from quizapp.lessons.interface import Refusal

_FIELDS = ("step", "name", "states", "first_day", "last_day")
_MAX_QUOTED = 40

add_messages(
    step_unnamed=N_("Week %(number)s needs a name."),
    step_undated=N_("“%(name)s” needs a day to start and a test day."),
    step_unknown_state=N_(
        "“%(word)s” in “%(name)s” is not a state. Check its spelling, or use the map."
    ),
)


class PlanForm(Form):
    plan = RadioField("Plan", choices=list(PLANS), default=next(iter(PLANS)))
    start = DateField("First day", [InputRequired("Pick the unit's first day.")])


@dataclass(frozen=True)
class Row:
    """A step as text, so that a mistake can be shown again just as it was typed."""

    step: str
    name: str
    states: str
    first_day: str
    last_day: str

    @classmethod
    def of(cls, step: Step) -> "Row":
        days = step.first_day.isoformat(), step.last_day.isoformat()
        return cls(str(step.id or ""), step.name, " ".join(step.states), *days)

    def read(self, number: int) -> Step:
        if not self.name.strip():
            raise Refusal("step_unnamed", number=number)
        try:
            days = date.fromisoformat(self.first_day), date.fromisoformat(self.last_day)
        except ValueError:
            raise Refusal("step_undated", name=self.name) from None
        step_id = int(self.step) if re.fullmatch("[0-9]{1,9}", self.step) else None
        return Step(self.name, self._postals(), *days, step_id)

    def _postals(self) -> tuple[str, ...]:
        """Return the states in a list of abbreviations or names, as a textbook may give it."""
        found: list[str] = []
        for part in re.split(r"[,;\n]|\band\b", self.states):
            found += _states_in(part.split(), self.name)
        return tuple(dict.fromkeys(found))


def _states_in(words: list[str], step_name: str) -> list[str]:
    """Return the states that the words name. "West Virginia" is one state, and "WV VA" two."""
    known = {text.casefold(): s.postal for s in states().values() for text in (s.postal, s.name)}
    found = []
    while words:
        length = 2 if " ".join(words[:2]).casefold().strip(".") in known else 1
        word, words = " ".join(words[:length]), words[length:]
        if (postal := known.get(word.casefold().strip("."))) is None:
            raise Refusal("step_unknown_state", word=word[:_MAX_QUOTED], name=step_name)
        found.append(postal)
    return found


def posted_rows() -> list[Row]:
    """Return the editor's rows, or abort with 400 if they are not whole."""
    try:
        return [Row(*cells) for cells in zip(*map(request.form.getlist, _FIELDS), strict=True)]
    except ValueError:
        abort(400)
