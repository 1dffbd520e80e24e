"""The forms that set an assignment's due date and rules."""

from datetime import date, time, timedelta
from zoneinfo import ZoneInfo

from flask_babel import lazy_gettext as _
from wtforms import DateField, IntegerField, RadioField, TimeField
from wtforms.validators import InputRequired

from quizapp.core import clock, formats, school_time
from quizapp.core.forms import Form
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


def usual_due_at(zone: ZoneInfo | None) -> float:
    """Return the due date that the form starts with."""
    return school_time.moment_of(_in_a_week(), _END_OF_DAY, zone)


def _in_a_week() -> date:
    return formats.local(clock.now()).date() + timedelta(days=7)


class DueForm(Form):
    due_day = DateField(_("Due date"), [InputRequired(_("Pick a due date."))], default=_in_a_week)
    due_time = TimeField(_("Time"), [InputRequired(_("Pick a time."))], default=_END_OF_DAY)
    attempts = IntegerField(
        _("Attempts"), [InputRequired(_("Say how many attempts there are."))], default=1
    )

    def due_at(self, zone: ZoneInfo | None) -> float:
        """Return the end of the minute that was named, which is still in time."""
        try:
            return school_time.moment_of(
                self.due_day.data, self.due_time.data.replace(second=59), zone
            )
        except (OverflowError, OSError, ValueError):  # A year that the system cannot count to.
            early = self.due_day.data < formats.local(clock.now()).date()
            raise Refusal("due_in_past" if early else "due_too_far") from None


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
        return Rules(self.due_at(zone), self.attempts.data, keep, reveal)
