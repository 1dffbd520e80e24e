"""The base form. Forms outside lessons only carry text, which the features' operations check."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import abort, render_template, request
from flask_babel import lazy_gettext as _
from flask_wtf import FlaskForm
from flask_wtf.file import FileField
from werkzeug.datastructures import CombinedMultiDict
from wtforms import StringField

from quizapp.core.i18n.refusals import word
from quizapp.lessons.interface import Refusal


class Form(FlaskForm):  # type: ignore[misc]
    """A FlaskForm that can show a refusal and render its own page."""

    class Meta:
        def wrap_formdata(self, form: "Form", _formdata: object) -> object:
            """Refuse JSON, or a file for a text field, both of which Flask-WTF would take."""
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
        """Return a field's text. A missing field reads as empty."""
        return self[name].data or ""

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        """Put a refusal above the form, so that what was typed is still there to correct."""
        try:
            yield
        except Refusal as refusal:
            self.form_errors.append(word(refusal))

    def page(self, template: str, **context: object) -> tuple[str, int]:
        """Render the form's page, with status 422 if it has errors."""
        return render_template(template, form=self, **context), 422 if self.errors else 200


def switched_on() -> bool:
    """Return what an on-off switch posted, or abort with 400."""
    if request.form.get("allowed") not in ("yes", "no"):
        abort(400)
    return request.form["allowed"] == "yes"


class NameForm(Form):
    name = StringField(_("Name"))
