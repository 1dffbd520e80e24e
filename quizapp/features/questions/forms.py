"""The forms in which a teacher writes a question, or imports many."""

from base64 import b85decode
from pathlib import PurePath

from flask import abort
from flask_babel import gettext
from flask_babel import lazy_gettext as _
from flask_wtf.file import FileField
from wtforms import HiddenField, RadioField, StringField, TextAreaField
from wtforms.validators import Optional

from quizapp.core import names
from quizapp.core.forms import Form
from quizapp.features.questions import operations
from quizapp.features.questions.operations import Entry
from quizapp.lessons.interface import Refusal


class QuestionForm(Form):
    topic = StringField(_("Topic"))
    words = StringField(_("Question"))
    answer = StringField(_("Right answer"))
    is_state = RadioField(
        _("Is the answer one of the 50 states?"),
        [Optional()],
        choices=[("yes", _("Yes, a state")), ("no", _("No, something else"))],
    )
    wrong = TextAreaField(_("Wrong choices, one a line"))
    also = TextAreaField(_("Other right ways to type it, one a line"))

    def entry(self) -> Entry:
        """Return the checked question, or refuse it."""
        wrong, also = (self.text(name).splitlines() for name in ("wrong", "also"))
        topic, words, answer = map(self.text, ("topic", "words", "answer"))
        is_state = {"yes": True, "no": False}.get(self.text("is_state"))
        return operations.checked(topic, words, answer, wrong, also, is_state)


class ImportForm(Form):
    """A file or a paste. Its preview sends it back in `carried`, so the server keeps no copy."""

    pasted = TextAreaField(_("Paste questions, one a line"))
    file = FileField(_("Or choose a file"))
    carried = HiddenField()
    topic = StringField(_("Topic"))

    def contents(self) -> bytes:
        """Return the file or the paste, or refuse if there is not just one."""
        pasted = self.text("pasted").encode() if self.text("pasted").strip() else b""
        if self.file.data and pasted:
            raise Refusal("own_file_and_paste")
        if self.file.data:
            return bytes(self.file.data.read())
        if not (pasted or self.carried.data):
            raise Refusal("own_no_file")
        try:
            return pasted or b85decode(self.carried.data)
        except ValueError:
            abort(400)

    def default_topic(self) -> str:
        """Return the topic for rows that name none: the one typed, or else the file's name."""
        stem = PurePath(self.file.data.filename).stem if self.file.data else ""
        name = names.tidy(self.text("topic") or stem)[: names.MAX_NAME_LENGTH]
        return name or gettext("My questions")
