"""The forms that confirm a class's deletion and set how long results are kept."""

from flask_babel import lazy_gettext as _
from flask_babel import ngettext
from wtforms import RadioField, StringField

from quizapp.core.forms import Form
from quizapp.features.privacy.retention import MONTH_CHOICES


class DeleteClassForm(Form):
    name = StringField(_("Type the class's name"))


class RetentionForm(Form):
    keep_months = RadioField(
        _("Keep results for"),
        choices=lambda: [
            (n, ngettext("%(num)s month", "%(num)s months", n)) for n in MONTH_CHOICES
        ],
        coerce=int,
    )
