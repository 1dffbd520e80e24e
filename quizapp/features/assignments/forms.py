"""The forms that set an assignment's due date and rules."""

from calendar import SATURDAY
from datetime import date, time, timedelta
from zoneinfo import ZoneInfo

from flask_babel import lazy_gettext as _
from wtforms import DateField, IntegerField, RadioField, SelectMultipleField, TimeField
from wtforms.validators import InputRequired, Optional

from quizapp.core import audiences, clock, formats, rosters, school_time
from quizapp.core.forms import Form
from quizapp.core.models import ClassSession
from quizapp.features.assignments.operations import Rules
from quizapp.lessons.interface import Refusal
from quizapp.lessons.solo.state import Reveal
from quizapp.live.self_paced.terms import Keep

KEEP_WORDS = {Keep.BEST: _("The best"), Keep.LATEST: _("The latest"), Keep.FIRST: _("The first")}
REVEAL_WORDS = {
    Reveal.EACH: _("After each question"),
    Reveal.END: _("At the end of each attempt"),
    Reveal.LATER: _("After the due date"),
}
_END_OF_DAY = time(23, 59, 59)
_BEFORE_SCHOOL = time(7)
_USUAL_EXTENSION = timedelta(days=3)
_OUT_OF_RANGE = OverflowError, OSError, ValueError  # A year that the system cannot count to.


def usual_due_at(zone: ZoneInfo | None) -> float:
    """Return the due date that the form starts with."""
    return school_time.moment_of(_in_a_week(), _END_OF_DAY, zone)


def _in_a_week() -> date:
    return formats.local(clock.now()).date() + timedelta(days=7)


class DueDateForm(Form):
    due_day = DateField(_("Due date"), [InputRequired(_("Pick a due date."))], default=_in_a_week)
    due_time = TimeField(_("Time"), [InputRequired(_("Pick a time."))], default=_END_OF_DAY)

    def due_at(self, zone: ZoneInfo | None) -> float:
        """Return the end of the minute that was named, which is still in time."""
        try:
            return school_time.moment_of(
                self.due_day.data, self.due_time.data.replace(second=59), zone
            )
        except _OUT_OF_RANGE:
            early = self.due_day.data < formats.local(clock.now()).date()
            raise Refusal("due_in_past" if early else "due_too_far") from None


class LaterDateForm(DueDateForm):
    """Starts on a weekday soon after the class's due date, or after today if that has passed."""

    students = SelectMultipleField(_("Who needs more time"), coerce=int, validate_choice=False)

    def __init__(self, assignment: ClassSession) -> None:
        due = formats.local(max(assignment.due_at or 0, clock.now()))
        days = (due.date() + _USUAL_EXTENSION + timedelta(n) for n in range(3))
        super().__init__(due_day=next(day for day in days if day.weekday() < SATURDAY))
        names = rosters.full_names(assignment.school_class)
        self.students.choices = [(s.id, names[s.id]) for s in audiences.roster(assignment)]


class DueForm(DueDateForm):
    opens_day = DateField(_("Opens (optional)"), [Optional()])
    opens_time = TimeField(_("Opening time"), [Optional()], default=_BEFORE_SCHOOL)
    attempts = IntegerField(
        _("Attempts"), [InputRequired(_("Say how many attempts there are."))], default=1
    )

    def opens_at(self, zone: ZoneInfo | None) -> float | None:
        """Return when it opens, or None for at once."""
        day, at = self.opens_day.data, self.opens_time.data or time.min
        if day is None or day < formats.local(clock.now()).date():
            return None
        try:
            return school_time.moment_of(day, at, zone)
        except _OUT_OF_RANGE:
            raise Refusal("opens_after_due") from None


class RulesForm(DueForm):
    keep = RadioField(
        _("Which attempt counts"),
        choices=[(keep.value, words) for keep, words in KEEP_WORDS.items()],
        default=Keep.BEST.value,
    )
    reveal = RadioField(
        _("Show the answers"),
        choices=[(reveal.value, words) for reveal, words in REVEAL_WORDS.items()],
        default=Reveal.EACH.value,
    )

    def rules(self, zone: ZoneInfo | None) -> Rules:
        keep, reveal = Keep(self.keep.data), Reveal(self.reveal.data)
        due_at, opens_at = self.due_at(zone), self.opens_at(zone)
        return Rules(due_at, self.attempts.data, keep, reveal, opens_at=opens_at)
