"""Whether a seat is the signed-in student's own."""

from math import inf

from flask import abort

from quizapp.core import access, snapshots
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import ClassSession, Seat, SignIn
from quizapp.live import sessions


def own_seat(sign_in: SignIn, match_id: int, number: int) -> Seat:
    """Return the seat if it is this student's, or abort. A quiz on paper has no live seat."""
    match = snapshots.find_match(match_id)
    if match is None or match.session.kind.on_paper:
        abort(404)
    if not _has_moved_on(sign_in, match.session):
        access.open_to(sign_in, match.session)
    seats = match.seats
    by_number = get_or_set((own_seat, match_id), lambda: {s.number: s for s in seats}, len(seats))
    seat = by_number.get(number)
    return seat if seat and seat.student_id == sign_in.student_id else abort(403)


def _has_moved_on(sign_in: SignIn, session: ClassSession) -> bool:
    """Return whether a name-only sign-in was in this lesson, and is now in the one that is live.

    It may still have a late answer to report. Meanwhile the old seat shows it nothing.
    """
    kind = session.kind
    if sign_in.only_session_id in (None, session.id) or not (kind.holds_class and kind.on_devices):
        return False
    live = sessions.live(session.class_id)
    was_there = (sign_in.started_at or inf) <= (session.ended_at or 0)
    return was_there and live is not None and live.id == sign_in.only_session_id
