"""The forms that take a class's name and its list."""

from flask_babel import lazy_gettext as _
from flask_wtf.file import FileField
from wtforms import StringField, TextAreaField

from quizapp.core.forms import Form


class ClassNameForm(Form):
    name = StringField(_("Class name"))


class ListForm(Form):
    names = TextAreaField(_("Students' names, one a line"))
    file = FileField(_("Or choose a file"))


class ClassForm(ClassNameForm, ListForm):
    pass
