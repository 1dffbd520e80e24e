"""The three live views of a match, and the moves that come from them."""

from flask import Blueprint, abort, g, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, snapshots
from quizapp.core.access import Who, allow
from quizapp.core.database import db
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.models import Match, Seat
from quizapp.core.session_kinds import MAP_TEST
from quizapp.lessons.interface import Role
from quizapp.live import join_context, play, screens, seating, sessions, urls
from quizapp.live.screens import Reply, map_test_screens, match_screens
from quizapp.live.seat_access import own_seat
from quizapp.live.transport.batches import live_route
from quizapp.live.transport.calls import Call, Moved

blueprint = Blueprint("live", __name__, url_prefix="/live/<id:match_id>")

_STAFF = "/<any(teacher, projector):role>"
_SEAT = "/seats/<id:number>"
_SUBSTITUTES_MOVES = ("next", "reveal", "skip", "pause", "resume", "hand_back", "end")
"""Those that run a quiz. The rest change its grades, or rank its students."""


@blueprint.get(_SEAT)
@allow(Who.STUDENT)
@in_lane(Lane.JOINING)
def seat_page(match_id: int, number: int) -> ResponseReturnValue:
    match, student = db.get_or_404(Match, match_id), access.student()
    if match.session is sessions.live(student.class_id) and not sessions.live_for(student):
        return redirect(url_for("student.home"))  # They were taken out, or are in a test.
    seat = own_seat(access.sign_in(), match_id, number)
    outbox = join_context.storage_key(match.session, access.sign_in())
    if match.session.kind is MAP_TEST:
        first = match_screens.for_device([seat])
        return redirect(first.go) if first.go else map_test_screens.page(seat, first, outbox)
    return render_template("live/seat.html", lesson_session=match.session, outbox=outbox)


@blueprint.get(f"{_SEAT}/view")
@allow(Who.STUDENT)
@live_route(streams=True)
def seat_view(call: Call, match_id: int, number: int) -> Reply:
    sign_in, seats = access.sign_in(), _seats_on_device(match_id, number)
    if not (call.streaming or call.is_move):  # A stream outlives a dropped connection.
        seating.heartbeat(seats)
    etag = match_screens.etag(seats, access.student(), sign_in.language)
    if etag and etag == call.have:
        return screens.unchanged(etag)
    screen, seat = match_screens.for_device(seats), seats[0]
    view = screens.payload(screen, match_screens.seconds_left(seat.match, seat), etag)
    reply = screens.unless_matched(view, call.have)
    if match_screens.is_quizmaster(seat):
        reply.headers[screens.FOLLOWS_COUNT] = "yes"
    return reply


@blueprint.post(f"{_SEAT}/moves")
@allow(Who.STUDENT)
@live_route(then=seat_view)
def seat_move(call: Call, match_id: int, number: int) -> Moved:
    sent, seats = call.move(), _seats_on_device(match_id, number)
    number = number if sent.seat is None else sent.seat
    mover = next((seat for seat in seats if seat.number == number), None) or abort(403)
    seating.heartbeat(seats)
    match, version = mover.match, mover.match.version
    result = play.attempt(match, sent.by(number), sent.seq, mover, access.sign_in().picked_language)
    return Moved(result, pushed=match.version != version and isinstance(result, play.Receipt))


def _seats_on_device(match_id: int, number: int) -> list[Seat]:
    sign_in = access.sign_in()
    return seating.seats_on_device(own_seat(sign_in, match_id, number), sign_in)


@blueprint.get(_STAFF)
@allow(Who.TEACHER, or_substitute=True)
def staff_page(match_id: int, role: str) -> ResponseReturnValue:
    session = _own_match(match_id, role).session
    if role == Role.TEACHER and session.kind.at_tables:
        return redirect(urls.teacher_url(session))
    return render_template(f"live/{role}.html", lesson_session=session)


@blueprint.get(f"{_STAFF}/view")
@allow(Who.TEACHER, or_substitute=True)
@live_route(streams=True)
def staff_view(call: Call, match_id: int, role: str) -> Reply:
    match, viewer = _own_match(match_id, role), Role(role)
    screen = match_screens.for_staff(match, viewer)
    view = screens.payload(screen, match_screens.seconds_left(match, viewer))
    return screens.unless_matched(view, call.have)


@blueprint.post(f"{_STAFF}/moves")
@allow(Who.TEACHER, or_substitute=True)
@live_route(then=staff_view)
def staff_move(call: Call, match_id: int, role: str) -> Moved:
    """Apply a teacher's move, which may come from the projector's page too."""
    match = _own_match(match_id, role)
    if match.session.kind.at_tables:  # Tables are paused and ended together, or not at all.
        abort(404)
    sent = call.move()
    if g.get("substitute") and match.session.kind.led and sent.action not in _SUBSTITUTES_MOVES:
        abort(403)
    return Moved(play.attempt(match, sent.by(Role.TEACHER), sent.seq))


def _own_match(match_id: int, role: str) -> Match:
    """Return the teacher's match, or abort. Paper and self-paced ones have no teacher's view."""
    match = snapshots.find_match(match_id) or abort(404)
    access.own_screen(match.session_id, role)
    never_live = match.session.kind.on_paper or match.session.kind.self_paced
    return abort(404) if never_live else match
