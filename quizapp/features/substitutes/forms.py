"""The form that plans a substitute's days."""

from datetime import date

from flask import abort, request
from wtforms import SelectField, TextAreaField

from quizapp.core import access, units
from quizapp.core.forms import Form
from quizapp.core.models import SchoolClass
from quizapp.core.units import StateGroup
from quizapp.features.substitutes import operations, planning
from quizapp.features.units.activities import Activity
from quizapp.geography import states
from quizapp.lesson_ui import state_groups
from quizapp.lessons.interface import Refusal


class PlanForm(Form):
    """It also posts `days`, an `activity-DAY` for each, and `sections`. `?from=` picks the days."""

    states = SelectField("States", validate_choice=False)
    note = TextAreaField("A note for the substitute (optional)")

    def __init__(self, school_class: SchoolClass) -> None:
        super().__init__()
        self._class, teacher = school_class, access.teacher()
        self._groups = state_groups.on_offer(teacher.state_sets, school_class)
        self._groups["all"] = ("All 50 states", tuple(states()))
        self.states.choices = [(str(key), name) for key, (name, _) in self._groups.items()]
        self.days = planning.on_offer(school_class, self._first_day())
        self.sections = [c for c in teacher.taught if c is not school_class and not c.archived]

    def _first_day(self) -> date:
        today = units.today(self._class)
        asked = request.args.get("from", today, type=date.fromisoformat)
        return min(max(asked, today), today + operations.FURTHEST)

    def is_checked(self, day: date) -> bool:
        if self.is_submitted():
            return day.isoformat() in request.form.getlist("days")
        return day == planning.likeliest(self._class, self.days)

    def activity_on(self, day: date) -> str:
        return request.form.get(f"activity-{day}", planning.day_of(self._class, day).usual)

    def classes(self) -> list[SchoolClass]:
        named = request.form.getlist("sections")
        return [self._class, *(other for other in self.sections if str(other.id) in named)]

    def chosen(self) -> dict[date, Activity]:
        """Return the activity of each checked day, or abort at what no page could have posted."""
        try:
            days = [date.fromisoformat(day) for day in request.form.getlist("days")]
            operations.check_days(self._class, days)
            return {day: Activity(self.activity_on(day)) for day in days}
        except ValueError:
            abort(400)

    def group(self) -> StateGroup:
        key = self.states.data or "all"
        if key not in self._groups:
            raise Refusal("not_offered")
        return StateGroup(key, *self._groups[key])
