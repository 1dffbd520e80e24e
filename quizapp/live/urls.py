"""Where a session's live pages are. A quiz has them on its match, and a game on the session."""

from flask import url_for

from quizapp.core import access
from quizapp.core.models import ClassSession, Seat


def teacher_url(session: ClassSession) -> str:
    return _for_staff(session, "teacher")


def projector_url(session: ClassSession) -> str:
    return _for_staff(session, "projector")


def seat_url(found: Seat) -> str:
    return url_for("live.seat_page", match_id=found.match_id, number=found.number)


def _for_staff(session: ClassSession, role: str) -> str:
    if access.is_closed_to_substitute(session):
        return url_for("substitute.today")
    kind, role = session.kind, "projector" if access.substitutes_lessons() else role
    if kind.one_match:
        return url_for(kind.teacher_page, match_id=session.matches[0].id, role=role)
    return url_for(kind.teacher_page, session_id=session.id, role=role if kind.at_tables else None)
