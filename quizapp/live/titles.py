"""What a session is called, on screen and on paper."""

from flask_babel import gettext

from quizapp.core.formats import day
from quizapp.core.models import ClassSession
from quizapp.core.pdf.rows import Heading
from quizapp.lesson_ui.registry import ALL_PAGES
from quizapp.live import sessions
from quizapp.live.self_paced.terms import terms_of


def heading_of(session: ClassSession) -> Heading:
    title = title_of(session)
    details = gettext("Worksheet #%(n)s", n=session.id) if sessions.on_paper(session) else ""
    if sessions.is_assigned(session):
        details = gettext("Assignment #%(n)s", n=session.id)
    return Heading(title, session.school_class.name, day(session.started_at), details)


def title_of(session: ClassSession) -> str:
    """Its lesson's, unless the teacher named it."""
    name = terms_of(session).name if sessions.is_assigned(session) else ""
    return name or str(ALL_PAGES[session.lesson].title)
