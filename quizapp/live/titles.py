"""What a session is called, on screen and on paper."""

from flask_babel import gettext

from quizapp.core import retakes
from quizapp.core.formats import day
from quizapp.core.models import ClassSession
from quizapp.core.pdf.rows import Heading
from quizapp.lesson_ui.registry import ALL_PAGES
from quizapp.live import session_names


def heading_of(session: ClassSession) -> Heading:
    """Return the heading of a session's printed pages."""
    details = session.kind.reference % {"n": session.id}
    return Heading(title_of(session), session.school_class.name, day(session.day), details)


def title_of(session: ClassSession) -> str:
    """Return the name that the teacher gave it, or else its usual one."""
    return session_names.translated(session.name) or usual_title(session)


def usual_title(session: ClassSession) -> str:
    """Return its lesson's name, or for a retake one that follows its test's."""
    test, *later = retakes.in_column(session) if session.retake_of_id else [session]
    if not later:
        return str(ALL_PAGES[session.lesson].title)
    title, number = gettext("%(test)s retake", test=title_of(test)), later.index(session) + 1
    return f"{title} {number}" if number > 1 else str(title)
