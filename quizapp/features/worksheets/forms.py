"""A worksheet's settings form."""

from flask import abort, request

from quizapp.core import access
from quizapp.core.models import SchoolClass
from quizapp.features.worksheets import operations
from quizapp.lesson_ui.quiz.forms import QuizForm
from quizapp.lesson_ui.registry import PAGES
from quizapp.live import sessions


def settings_form(school_class: SchoolClass, key: str) -> QuizForm:
    """Return a quiz's own settings form, or abort with 404 if the lesson is no quiz."""
    states = request.args.get("states", "all")
    if key not in operations.QUIZZES:
        abort(404)
    form = PAGES[key].form(access.teacher(), school_class=school_class, states=states)
    assert isinstance(form, QuizForm)
    form.suggest_states(sessions.recent_states(school_class))
    return form
