"""What students' devices ask of their seats: a view, or a move and then a view.

Any number of requests are answered together, with a few queries and at most one commit.
"""

from collections.abc import Sequence
from contextlib import nullcontext
from math import inf
from typing import NamedTuple

from flask import abort, g
from werkzeug.exceptions import HTTPException

from quizapp.core import access, sign_ins, snapshots
from quizapp.core.database import write_transaction
from quizapp.core.i18n import languages
from quizapp.core.models import ClassSession, Match, Seat, SignIn, Student
from quizapp.lessons.interface import Refusal
from quizapp.live import devices, play, screens, seating, sessions
from quizapp.live.screens import Reply, match_screens
from quizapp.live.transport import move_json
from quizapp.live.transport.move_json import SentMove


class SeatRequest(NamedTuple):
    token: str | None
    match_id: int
    number: int
    move: SentMove | None = None
    if_none_match: str | None = None
    """With no move, the ETag of the screen that the device shows."""
    from_stream: bool = False
    """An open stream proves nobody present: it outlives a dropped connection."""


class AuthorizedRequest(NamedTuple):
    request: SeatRequest
    sign_in: SignIn
    student: Student
    seats: list[Seat]
    result: play.Receipt | Refusal | None


def answer(request: SeatRequest) -> Reply:
    (found,) = answer_all([request])
    if isinstance(found, HTTPException):
        raise found
    return found


def answer_all(requests: Sequence[SeatRequest]) -> list[Reply | HTTPException]:
    """Make the moves in order, and return each request's reply. A failed one spoils no other."""
    with write_transaction() if any(request.move for request in requests) else nullcontext():
        authorized = _authorize_all(requests)
    return [each if isinstance(each, HTTPException) else _reply(each) for each in authorized]


def own_seat(sign_in: SignIn, match: Match | None, seat: Seat | None) -> Seat:
    """Return the seat if it is this student's, or abort. A quiz on paper has no live seat."""
    if match is None or match.session.kind.on_paper:
        abort(404)
    if not _has_moved_on(sign_in, match.session):
        access.open_to(sign_in, match.session)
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


def _authorize_all(requests: Sequence[SeatRequest]) -> list[AuthorizedRequest | HTTPException]:
    known = sign_ins.find_all(request.token for request in requests)
    seat_keys = {
        (each.match_id, known[each.token].student_id) for each in requests if each.token in known
    }
    matches = snapshots.find_matches(match_id for match_id, _ in seat_keys)
    seats = snapshots.find_seats(seat_keys)
    at_tables = any(match.session.kind.at_tables for match in matches.values())
    hosts = devices.hosting(known.values()) if at_tables else set()
    authorized: list[AuthorizedRequest | HTTPException] = []
    for request in requests:
        sign_in = known.get(request.token or "")
        try:
            if not (sign_in and (student := sign_in.student)):
                abort(401)
            theirs = seats.get((request.match_id, sign_in.student_id))
            asked_for = theirs if theirs and theirs.number == request.number else None
            seat = own_seat(sign_in, matches.get(request.match_id), asked_for)
            mine = seating.seats_on_device(seat, sign_in) if sign_in.id in hosts else [seat]
            result = _act(request, mine, sign_in)
            authorized.append(AuthorizedRequest(request, sign_in, student, mine, result))
        except HTTPException as turned_away:
            authorized.append(turned_away)
    return authorized


def _act(request: SeatRequest, seats: list[Seat], sign_in: SignIn) -> play.Receipt | Refusal | None:
    """Record the device's heartbeat, and attempt its move if it sent one."""
    sent = request.move
    number = request.number if sent is None or sent.seat is None else sent.seat
    mover = next((seat for seat in seats if seat.number == number), None) or abort(403)
    if not request.from_stream:
        seating.heartbeat(seats)
    if sent is None:
        return None
    return play.attempt(mover.match, sent.by(number), sent.seq, mover, sign_in.picked_language)


def _reply(authorized: AuthorizedRequest) -> Reply:
    language = authorized.sign_in.language
    seat = authorized.seats[0]
    etag = match_screens.etag(authorized.seats, authorized.student, language)
    if etag and etag == authorized.request.if_none_match:
        return screens.unchanged(etag)
    g.sign_in = authorized.sign_in
    languages.change_to(language)
    screen = match_screens.for_device(authorized.seats)
    view = screens.payload(screen, match_screens.seconds_left(seat.match, seat), etag)
    if authorized.result:
        return move_json.reply(authorized.result, view)
    reply = screens.unless_matched(view, authorized.request.if_none_match)
    if match_screens.is_quizmaster(seat):
        reply.headers[screens.FOLLOWS_COUNT] = "yes"
    return reply
