"""What students' devices ask of their seats: a view, or a move and then a view.

Any number of calls are answered together, with a few queries and at most one commit.
"""

from collections.abc import Sequence
from contextlib import nullcontext
from math import inf
from typing import NamedTuple

from flask import abort, g
from werkzeug.exceptions import HTTPException

from quizapp.classroom.models import Match, Mode, Seat, Session, SignIn, Student
from quizapp.classroom.people import devices, sign_ins
from quizapp.classroom.running import play, seating, sessions, snapshots
from quizapp.classroom.storage.database import writing
from quizapp.lessons.interface import Refusal
from quizapp.web import access
from quizapp.web.realtime import match_screens, screens, sent_moves
from quizapp.web.realtime.screens import Reply
from quizapp.web.realtime.sent_moves import SentMove
from quizapp.web.words import languages


class Call(NamedTuple):
    token: str | None
    match_id: int
    number: int
    move: SentMove | None = None
    have: str | None = None
    """With no move, the digest of the screen that the device shows."""
    from_stream: bool = False
    """An open stream proves nobody present: it outlives a dropped connection."""


class _Heard(NamedTuple):
    call: Call
    sign_in: SignIn
    student: Student
    seats: list[Seat]
    result: play.Receipt | Refusal | None


def answer(call: Call) -> Reply:
    (found,) = answer_all([call])
    if isinstance(found, HTTPException):
        raise found
    return found


def answer_all(calls: Sequence[Call]) -> list[Reply | HTTPException]:
    """Moves are made in order. One that is refused or turned away leaves the others alone."""
    with writing() if any(call.move for call in calls) else nullcontext():
        heard = _hear_all(calls)
    return [each if isinstance(each, HTTPException) else _reply(each) for each in heard]


def own_seat(sign_in: SignIn, match: Match | None, seat: Seat | None) -> Seat:
    """Return the seat if it is this student's, or abort. A quiz on paper has no live seat."""
    if match is None or match.session.mode == Mode.PAPER:
        abort(404)
    if not _has_moved_on(sign_in, match.session):
        access.open_to(sign_in, match.session)
    return seat if seat and seat.student_id == sign_in.student_id else abort(403)


def _has_moved_on(sign_in: SignIn, session: Session) -> bool:
    """Return whether a name-only sign-in was in this lesson, and is now in the one that is live.

    It may still have a late answer to report. Meanwhile the old seat shows it nothing.
    """
    if sign_in.only_session_id in (None, session.id) or session.mode != Mode.DEVICES:
        return False
    live = sessions.live(session.class_id)
    was_there = (sign_in.started_at or inf) <= (session.ended_at or 0) and not session.owner_id
    return was_there and live is not None and live.id == sign_in.only_session_id


def _hear_all(calls: Sequence[Call]) -> list[_Heard | HTTPException]:
    known = sign_ins.find_all(call.token for call in calls)
    places = {
        (call.match_id, known[call.token].student_id) for call in calls if call.token in known
    }
    matches = snapshots.find_matches(match_id for match_id, _ in places)
    seats = snapshots.find_seats(places)
    at_tables = any(sessions.at_tables(match.session) for match in matches.values())
    hosts = devices.hosting(known.values()) if at_tables else set()
    heard: list[_Heard | HTTPException] = []
    for call in calls:
        sign_in = known.get(call.token or "")
        try:
            if not (sign_in and (student := sign_in.student)):
                abort(401)
            theirs = seats.get((call.match_id, sign_in.student_id))
            asked_for = theirs if theirs and theirs.number == call.number else None
            seat = own_seat(sign_in, matches.get(call.match_id), asked_for)
            mine = seating.seats_on_device(seat, sign_in) if sign_in.id in hosts else [seat]
            heard.append(_Heard(call, sign_in, student, mine, _act(call, mine, sign_in)))
        except HTTPException as turned_away:
            heard.append(turned_away)
    return heard


def _act(call: Call, seats: list[Seat], sign_in: SignIn) -> play.Receipt | Refusal | None:
    sent = call.move
    number = call.number if sent is None or sent.seat is None else sent.seat
    mover = next((seat for seat in seats if seat.number == number), None) or abort(403)
    if not call.from_stream:
        seating.called_in(seats)
    if sent is None:
        return None
    return play.attempt(mover.match, sent.by(number), sent.seq, mover, sign_in.picked_language)


def _reply(heard: _Heard) -> Reply:
    language = heard.sign_in.language
    seat, stamp = heard.seats[0], match_screens.stamp(heard.seats, heard.student, language)
    if stamp and stamp == heard.call.have:
        return screens.unchanged(stamp)
    g.sign_in = heard.sign_in
    languages.change_to(language)
    screen = match_screens.for_device(heard.seats)
    view = screens.payload(screen, match_screens.seconds_left(seat.match, seat), stamp)
    if heard.result:
        return sent_moves.reply(heard.result, view)
    reply = screens.unless_had(view, heard.call.have)
    if match_screens.is_quizmaster(seat):
        reply.headers[screens.FOLLOWS_COUNT] = "yes"
    return reply
