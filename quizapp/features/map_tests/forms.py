"""The forms that make a map test and change its options."""

from flask import request
from flask_babel import lazy_gettext as _
from wtforms import BooleanField, RadioField, SelectMultipleField

from quizapp.core.forms import Form
from quizapp.core.models import SchoolClass
from quizapp.features.map_tests import operations
from quizapp.geography import states
from quizapp.lesson_ui import state_groups
from quizapp.lessons.map_test.sheet import Column, Options, Spelling

COLUMNS = {
    Column.STATE: _("State"),
    Column.CAPITAL: _("Capital"),
    Column.ABBREVIATION: _("Abbreviation"),
}
SPELLINGS = {
    Spelling.CLOSE: _("Full credit"),
    Spelling.HALF: _("Half credit"),
    Spelling.EXACT: _("No credit"),
}


class OptionsForm(Form):
    columns = SelectMultipleField(_("Students write"), choices=list(COLUMNS.items()))
    spelling = RadioField(_("A misspelled answer gets"), choices=list(SPELLINGS.items()))
    word_bank = BooleanField(_("A word bank for everybody"))

    def options(self) -> Options:
        columns = tuple(map(Column, self.columns.data))
        return Options(columns, Spelling(self.spelling.data), self.word_bank.data)


class MapTestForm(OptionsForm):
    """A new test. The URL can fill in `states`, or `pick` with postal codes."""

    states = RadioField(_("States"))

    def __init__(self, school_class: SchoolClass) -> None:
        self._groups = state_groups.on_offer(school_class.teacher.state_sets, school_class)
        self._groups |= state_groups.for_reviews(school_class)
        start = request.args.get("states") or state_groups.this_week(school_class)
        if picked := tuple(p for p in states() if p in request.args.get("pick", "").split(",")):
            start, self._groups["picked"] = "picked", (", ".join(picked), picked)
        super().__init__(obj=operations.usual_options(school_class), states=start)
        self.states.choices = state_groups.choices(self._groups)

    @property
    def postals(self) -> tuple[str, ...]:
        return self._groups[self.states.data][1]
