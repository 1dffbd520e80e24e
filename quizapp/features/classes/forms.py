"""The form that edits one student."""

from flask_babel import lazy_gettext as _
from wtforms import StringField

from quizapp.core.forms import Form


class StudentForm(Form):
    first_name = StringField(_("First name"))
    surname = StringField(_("Last name"))
    number = StringField(_("Student number"))
