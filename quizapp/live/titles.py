"""What a session is called, on screen and on paper."""

from quizapp.core.formats import day
from quizapp.core.models import ClassSession
from quizapp.core.pdf.rows import Heading
from quizapp.lesson_ui.registry import ALL_PAGES


def heading_of(session: ClassSession) -> Heading:
    """Return the heading of a session's printed pages."""
    details = session.kind.reference % {"n": session.id}
    return Heading(title_of(session), session.school_class.name, day(session.day), details)


def title_of(session: ClassSession) -> str:
    """Return the name that the teacher gave it, or else its lesson's."""
    return session.name or str(ALL_PAGES[session.lesson].title)
