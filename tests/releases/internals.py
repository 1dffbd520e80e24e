"""All that these tests know of the app's insides. It has to work on every release."""

from sqlalchemy import text

from quizapp.app import close
from quizapp.lessons.registry import LESSONS

try:
    from quizapp.live.timekeeping import Timekeeper
except ImportError:  # An earlier release.
    from quizapp.server import Timekeeper

__all__ = ["LESSONS", "MARKS", "close", "marks", "tick"]

MARKS = "SELECT id, student_id, given, verdict FROM marks"


def tick(app):
    """Do what a server's clock does: move bots, close questions and put idle lessons away."""
    Timekeeper(app).tick()


def marks(app):
    """Return every stored mark."""
    with app.app_context():
        return set(map(tuple, app.extensions["sqlalchemy"].session.execute(text(MARKS))))
