"""The forms outside lessons. They carry text; the classroom's operations check it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import abort, render_template, request
from flask_babel import lazy_gettext as _
from flask_wtf import FlaskForm
from flask_wtf.file import FileField
from werkzeug.datastructures import CombinedMultiDict
from wtforms import HiddenField, PasswordField, StringField, TextAreaField
from wtforms.validators import EqualTo

from quizapp.lessons.interface import Refusal
from quizapp.web.words.refusals import word


class Form(FlaskForm):  # type: ignore[misc]
    """A missing text field reads as empty."""

    class Meta:
        def wrap_formdata(self, form: "Form", _formdata: object) -> object:
            """Flask-WTF would also take JSON, or a file for a text field, and neither is text."""
            if not form.is_submitted():
                return None
            uploads = {field.name for field in form if isinstance(field, FileField)}
            if request.is_json or not uploads.issuperset(request.files):
                abort(400)
            return CombinedMultiDict([request.files, request.form])  # type: ignore[arg-type]

    def validate(self, extra_validators: Any = None) -> bool:
        try:
            return bool(super().validate(extra_validators))
        except OverflowError:  # WTForms checks a number's range as a float.
            self.form_errors.append(word(Refusal("number_too_large")))
            return False

    def text(self, name: str) -> str:
        return self[name].data or ""

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        """Put a refusal above the form, so that what was typed is still there to correct."""
        try:
            yield
        except Refusal as refusal:
            self.form_errors.append(word(refusal))

    def page(self, template: str, **context: object) -> tuple[str, int]:
        return render_template(template, form=self, **context), 422 if self.errors else 200


def switched_on() -> bool:
    """What an on-off switch posted."""
    if request.form.get("allowed") not in ("yes", "no"):
        abort(400)
    return request.form["allowed"] == "yes"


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


class NameForm(Form):
    name = StringField(_("Name"))


class JoinRequestForm(NameForm):
    namesake = HiddenField()
    """The name that the child was told is on the list, and says is somebody else's too."""


class ClassNameForm(Form):
    name = StringField(_("Class name"))


class ListForm(Form):
    names = TextAreaField(_("Students' names, one a line"))
    file = FileField(_("Or choose a file"))


class ClassForm(ClassNameForm, ListForm):
    pass


class StudentForm(Form):
    first_name = StringField(_("First name"))
    surname = StringField(_("Last name"))
    number = StringField(_("Student number"))


class CodeForm(Form):
    code = StringField(_("Class code"))


class SecretForm(Form):
    secret = HiddenField()
