"""The form that sets a student's accommodations."""

from flask_babel import lazy_gettext as _
from wtforms import BooleanField, RadioField

from quizapp.core.forms import Form
from quizapp.core.i18n import languages
from quizapp.geography.spanish import SPANISH
from quizapp.lessons.interface import Time

TIMES = {Time.USUAL: _("The usual"), Time.DOUBLE: _("Twice as long"), Time.UNLIMITED: _("No limit")}
LANGUAGES = {languages.ENGLISH: _("English"), SPANISH: _("Spanish")}
SWITCHES = {
    "fewer_choices": _("Two choices in place of four"),
    "any_spelling": _("Spelling never counts"),
    "larger_text": _("Larger text"),
    "read_aloud": _("A button that reads the question aloud"),
    "word_bank": _("A word bank on tests and worksheets"),
    "fewer_states": _("Half as many states on map tests"),
}


class AccommodationsForm(Form):
    time = RadioField(_("Time, when a quiz has a timer"), choices=list(TIMES.items()))
    fewer_choices = BooleanField(SWITCHES["fewer_choices"])
    any_spelling = BooleanField(SWITCHES["any_spelling"])
    larger_text = BooleanField(SWITCHES["larger_text"])
    read_aloud = BooleanField(SWITCHES["read_aloud"])
    word_bank = BooleanField(SWITCHES["word_bank"])
    fewer_states = BooleanField(SWITCHES["fewer_states"])
    language = RadioField(_("Language of their pages"), choices=list(LANGUAGES.items()))
