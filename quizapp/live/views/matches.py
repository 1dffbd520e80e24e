"""The three live views of a match, and the moves that come from them.

On a real server, `batches` gets to most of a seat's views and moves before these routes do.
"""

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, snapshots
from quizapp.core.access import Who, allow
from quizapp.core.database import db, write_transaction
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.models import Match
from quizapp.core.session_kinds import MAP_TEST
from quizapp.lessons.interface import Role
from quizapp.live import join_context, play, screens, sessions, urls
from quizapp.live.screens import map_test_screens, match_screens
from quizapp.live.transport import move_json, seat_requests
from quizapp.live.transport.seat_requests import SeatRequest
from quizapp.live.transport.stream import FROM_STREAM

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
    seat = seat_requests.own_seat(access.sign_in(), match, snapshots.find_seat(match, number))
    outbox = join_context.storage_key(match.session, access.sign_in())
    if match.session.kind is MAP_TEST:
        first = match_screens.for_device([seat])
        return redirect(first.go) if first.go else map_test_screens.page(seat, first, outbox)
    return render_template("live/seat.html", lesson_session=match.session, outbox=outbox)


@blueprint.get(f"{_SEAT}/view")
@allow(Who.STUDENT)
def seat_view(match_id: int, number: int) -> ResponseReturnValue:
    if_none_match, from_stream = request.args.get("have"), FROM_STREAM in request.environ
    token = access.token(Who.STUDENT)
    return seat_requests.answer(
        SeatRequest(token, match_id, number, None, if_none_match, from_stream)
    )


@blueprint.post(f"{_SEAT}/moves")
@allow(Who.STUDENT)
def seat_move(match_id: int, number: int) -> ResponseReturnValue:
    sent = move_json.read(request.get_data())
    return seat_requests.answer(SeatRequest(access.token(Who.STUDENT), match_id, number, sent))


@blueprint.get(_STAFF)
@allow(Who.TEACHER, or_substitute=True)
def staff_page(match_id: int, role: str) -> ResponseReturnValue:
    session = _own_match(match_id, role).session
    if role == Role.TEACHER and session.kind.at_tables:
        return redirect(urls.teacher_url(session))
    return render_template(f"live/{role}.html", lesson_session=session)


@blueprint.get(f"{_STAFF}/view")
@allow(Who.TEACHER, or_substitute=True)
def staff_view(match_id: int, role: str) -> ResponseReturnValue:
    view = _staff_view(_own_match(match_id, role), Role(role))
    return screens.unless_matched(view, request.args.get("have"))


@blueprint.post(f"{_STAFF}/moves")
@allow(Who.TEACHER, or_substitute=True)
def staff_move(match_id: int, role: str) -> ResponseReturnValue:
    """Apply a teacher's move, which may come from the projector's page too."""
    match = _own_match(match_id, role)
    if match.session.kind.at_tables:  # Tables are paused and ended together, or not at all.
        abort(404)
    sent = move_json.read(request.get_data())
    if g.get("substitute") and match.session.kind.led and sent.action not in _SUBSTITUTES_MOVES:
        abort(403)
    with write_transaction():
        result = play.attempt(_own_match(match_id, role), sent.by(Role.TEACHER), sent.seq)
    return move_json.reply(result, _staff_view(match, Role(role)))


def _staff_view(match: Match, role: Role) -> dict[str, object]:
    screen = match_screens.for_staff(match, role)
    return screens.payload(screen, match_screens.seconds_left(match, role))


def _own_match(match_id: int, role: str) -> Match:
    """Return the teacher's match, or abort. Paper and self-paced ones have no teacher's view."""
    match = db.get_or_404(Match, match_id)
    access.own_screen(match.session_id, role)
    never_live = match.session.kind.on_paper or match.session.kind.self_paced
    return abort(404) if never_live else match
