"""Where a session's live pages are. A quiz has them on its match, and a game on the session."""

from flask import url_for

from quizapp.core.models import ClassSession, Seat
from quizapp.live import sessions


def teacher_url(session: ClassSession) -> str:
    return _for_staff(session, "teacher")


def projector_url(session: ClassSession) -> str:
    return _for_staff(session, "projector")


def seat_url(found: Seat) -> str:
    return url_for("live.seat_page", match_id=found.match_id, number=found.number)


def _for_staff(session: ClassSession, role: str) -> str:
    if sessions.on_paper(session):  # It has no live pages.
        return url_for("worksheets.show", session_id=session.id)
    if sessions.is_assigned(session):
        return url_for("assignments.show", session_id=session.id)
    if sessions.self_paced(session):
        return url_for("results.show", session_id=session.id)
    if sessions.at_tables(session):
        return url_for("tables.overview", session_id=session.id, role=role)
    return url_for("live.staff_page", match_id=session.matches[0].id, role=role)
