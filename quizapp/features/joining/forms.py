"""The forms on a student's way in."""

from flask_babel import lazy_gettext as _
from wtforms import HiddenField, StringField

from quizapp.core.forms import Form, NameForm


class JoinRequestForm(NameForm):
    namesake = HiddenField()
    """The name that the child was told is on the list, and says is somebody else's too."""


class CodeForm(Form):
    code = StringField(_("Class code"))


class SecretForm(Form):
    secret = HiddenField()
