"""The forms that make, open, change and remove a teacher's account."""

from flask_babel import lazy_gettext as _
from wtforms import PasswordField, RadioField, StringField
from wtforms.validators import EqualTo, Optional

from quizapp.core.forms import Form

_MISMATCH = _("The two passwords are not the same.")


class SignInForm(Form):
    name = StringField(_("Your name"))
    password = PasswordField(_("Password"))


class SetupForm(SignInForm):
    again = PasswordField(_("Password again"), [EqualTo("password", _MISMATCH)])


class AccountForm(Form):
    name = StringField(_("Your name"))
    password = PasswordField(_("Your current password"))
    new_password = PasswordField(_("New password"))
    again = PasswordField(_("New password again"), [EqualTo("new_password", _MISMATCH)])


class InviteForm(Form):
    name = StringField(_("The teacher's name"))


class RemoveForm(Form):
    heir = RadioField(_("Who takes over?"), [Optional()])  # The new owner. A released name.
