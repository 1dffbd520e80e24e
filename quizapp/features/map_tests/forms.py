"""The forms that make a map test and change its options."""

from flask import request
from flask_babel import lazy_gettext as _
from wtforms import BooleanField, RadioField, SelectMultipleField
from wtforms.validators import InputRequired

from quizapp.core.forms import Form
from quizapp.core.models import SchoolClass
from quizapp.features.map_tests import operations
from quizapp.features.map_tests.wording import COLUMNS
from quizapp.geography import states
from quizapp.lesson_ui import state_groups
from quizapp.lessons.map_test.sheet import Column, Options, Spelling
from quizapp.live import sessions

SPELLINGS = {
    Spelling.CLOSE: _("Full credit"),
    Spelling.HALF: _("Half credit"),
    Spelling.EXACT: _("No credit"),
}


class OptionsForm(Form):
    columns = SelectMultipleField(_("Students write"), choices=list(COLUMNS.items()))
    spelling = RadioField(_("A misspelling gets"), choices=list(SPELLINGS.items()))
    word_bank = BooleanField(_("A word bank for everybody"))

    def options(self) -> Options:
        columns = tuple(map(Column, self.columns.data))
        return Options(columns, Spelling(self.spelling.data), self.word_bank.data)


class MapTestForm(OptionsForm):
    """A new test. The URL can fill in `states`, or `pick` with postal codes."""

    states = RadioField(_("States"), [InputRequired(_("Pick the states."))])

    def __init__(self, school_class: SchoolClass) -> None:
        self._groups = state_groups.on_offer(school_class.teacher.state_sets, school_class)
        self._groups |= state_groups.for_reviews(school_class)
        start = request.args.get("states") or state_groups.this_week(school_class)
        if picked := tuple(p for p in states() if p in request.args.get("pick", "").split(",")):
            start, self._groups["picked"] = "picked", (", ".join(picked), picked)
        self.set_by_url = ["states"] if {"states", "pick"} & request.args.keys() else []
        start = start or _last_used(self._groups, school_class)
        super().__init__(obj=operations.usual_options(school_class), states=start)
        self.states.choices = state_groups.choices(self._groups)

    @property
    def postals(self) -> tuple[str, ...]:
        return self._groups[self.states.data][1]


def _last_used(groups: state_groups.Groups, school_class: SchoolClass) -> str:
    """Return the set that a class with no unit last had a quiz on, or else the first region."""
    keys = {frozenset(postals): key for key, (_name, postals) in groups.items()}
    used = (keys.get(frozenset(postals)) for postals in sessions.recent_states(school_class))
    return str(next(filter(None, used), None) or next(key for key in groups if key != "all"))
