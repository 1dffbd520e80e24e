"""The forms that make, open and change a teacher's account."""

from flask_babel import lazy_gettext as _
from wtforms import PasswordField, StringField
from wtforms.validators import EqualTo

from quizapp.core.forms import Form


class SignInForm(Form):
    name = StringField(_("Your name"))
    password = PasswordField(_("Password"))


class SetupForm(SignInForm):
    again = PasswordField(
        _("Password again"), [EqualTo("password", _("The two passwords are not the same."))]
    )


class AccountForm(Form):
    name = StringField(_("Your name"))
    password = PasswordField(_("Your current password"))
    new_password = PasswordField(_("New password"))
    again = PasswordField(
        _("New password again"), [EqualTo("new_password", _("The two passwords are not the same."))]
    )
