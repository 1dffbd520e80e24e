"""The form that edits a session's name, date and purpose."""

from flask_babel import lazy_gettext as _
from wtforms import DateField, RadioField, SelectField, StringField
from wtforms.validators import InputRequired, Optional

from quizapp.core import retakes
from quizapp.core.formats import short_day
from quizapp.core.forms import Form
from quizapp.core.models import ClassSession
from quizapp.core.purposes import Purpose, RetakeRule
from quizapp.features.gradebook.forms import RULE_CHOICES
from quizapp.features.session_details import operations
from quizapp.features.session_details.operations import Changes
from quizapp.features.worksheets import operations as worksheets
from quizapp.lessons.interface import Refusal
from quizapp.live.titles import title_of

_MAX_ID_DIGITS = 9


class SessionForm(Form):
    name = StringField(_("Name"))
    day = DateField(_("Date"), [InputRequired(_("Pick a date."))])
    purpose = RadioField(_("What it is"), choices=[purpose.value for purpose in Purpose])
    retake_of = SelectField(_("Retake of"), validate_choice=False)
    rule = RadioField(_("Which try counts"), [Optional()], choices=RULE_CHOICES)

    def __init__(self, session: ClassSession) -> None:
        test = retakes.retaken_test(session)
        joined = test if test is not session else worksheets.original_of(session)
        super().__init__(
            name=session.name,
            day=session.day,
            purpose=session.purpose,
            retake_of=joined and joined.id,
            rule=test.retake_rule,
        )
        self.retake_of.choices = [
            (str(each.id), f"{title_of(each)}, {short_day(each.day)} #{each.id}")
            for each in operations.joinable(session)
        ]

    def changes(self) -> Changes:
        chosen = self.text("retake_of") if self.retake_of.raw_data else ""
        if chosen and not (chosen.isdecimal() and len(chosen) <= _MAX_ID_DIGITS):
            raise Refusal("retake_of_deleted")
        return Changes(
            self.text("name"),
            self.day.data,
            Purpose(self.purpose.data),
            int(chosen) if chosen else None,
            RetakeRule(self.rule.data) if any(self.rule.raw_data or ()) else None,
        )
