"""The form that chooses who retakes a test, and how."""

from collections.abc import Sequence

from flask_babel import lazy_gettext as _
from wtforms import DateField, HiddenField, RadioField, SelectMultipleField
from wtforms.validators import Optional

from quizapp.core.forms import Form
from quizapp.core.models import ClassSession
from quizapp.core.purposes import RetakeRule
from quizapp.features.gradebook.forms import RULE_CHOICES
from quizapp.features.retakes import operations
from quizapp.features.retakes.operations import Candidate, Options
from quizapp.live import details_form, sessions


class RetakeForm(Form):
    students = SelectMultipleField(_("Who takes it"), coerce=int, validate_choice=False)
    asks = RadioField(_("What to ask"), choices=["misses", "whole", "paper"], default="misses")
    rule = RadioField(_("Which try counts"), choices=RULE_CHOICES)
    day = DateField(_("Date"), [Optional()])
    form_key = HiddenField(default=sessions.new_seed)
    """Tells a form that is sent again from one that is filled in again."""

    def __init__(self, test: ClassSession, candidates: Sequence[Candidate]) -> None:
        graded = any(each.cell.counted for each in candidates)
        suggested = [each.student.id for each in candidates if each.suggested and graded]
        super().__init__(
            students=[] if self.is_submitted() else suggested,
            rule=test.retake_rule,
            day=operations.usual_day(test),
        )

    def options(self) -> Options:
        return Options(
            RetakeRule(self.rule.data),
            only_misses=self.asks.data == "misses",
            on_paper=self.asks.data == "paper",
            day=self.day.data,
            seed=details_form.seed_of_post(),
        )
