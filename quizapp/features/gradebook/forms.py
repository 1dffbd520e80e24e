"""The form that corrects one student's marks, and the choice of which try counts."""

from collections.abc import Iterable

from flask import abort, request
from flask_babel import lazy_gettext as _

from quizapp.core.forms import Form
from quizapp.core.marks import StandingMark
from quizapp.core.purposes import RetakeRule
from quizapp.lessons.interface import Verdict

RULE_CHOICES = [
    (RetakeRule.BEST.value, _("Best")),
    (RetakeRule.LATEST.value, _("Latest")),
    (RetakeRule.AVERAGE.value, _("Average")),
]


class MarksForm(Form):
    """Reads only what the teacher touched, so that an old page undoes nothing done since."""

    def changed_verdicts(self, marks: Iterable[StandingMark]) -> dict[int, Verdict]:
        posted = {mark.item: request.form.get(f"mark-{mark.item}") for mark in marks}
        changed = {i: v for i, v in posted.items() if v and v != request.form.get(f"was-{i}")}
        if not set(changed.values()) <= set(Verdict):
            abort(400)
        return {item: Verdict(value) for item, value in changed.items()}

    def changed_excusal(self) -> bool | None:
        """Return the box as it was sent, or None unless the teacher touched it."""
        ticked = "excused" in request.form
        untouched = request.form.get("was-excused") == ("yes" if ticked else "no")
        return None if untouched or not self.is_submitted() else ticked
