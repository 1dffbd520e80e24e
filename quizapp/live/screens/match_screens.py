"""Building the screen of a match for a seat, the teacher or the projector."""

from functools import partial

from flask import g, url_for

from quizapp.core import avatars, clock, due_dates, rosters, snapshots
from quizapp.core.database import db
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import ClassSession, Match, Seat, Student
from quizapp.core.session_kinds import MAP_TEST
from quizapp.lesson_ui.registry import ALL_PAGES
from quizapp.lesson_ui.solo.pages import SoloPages
from quizapp.lessons.interface import Role
from quizapp.lessons.quiz.views import PlayerView
from quizapp.lessons.solo.state import Phase
from quizapp.lessons.solo.views import SoloView
from quizapp.live import aloud, join_context, open_questions, sessions, teams, urls
from quizapp.live.screens import (
    Screen,
    attempt_screens,
    digest,
    fragment,
    map_test_screens,
    own_pace_screens,
    player_screens,
    quiz_screens,
    roll,
    table_screens,
)
from quizapp.live.self_paced import mid_test, self_study


def etag(seats: list[Seat], student: Student, language: str) -> str | None:
    """Return a cheap stand-in for the digest of a player's screen, or None if there is none."""
    seat, match = seats[0], seats[0].match
    session, version = match.session, match.version
    if match.fault or not (session.is_live or _is_last_lesson(seat)):
        return None
    if is_quizmaster(seat) or _would_give_away(seat):
        return None
    ended = session.ended_at
    room = get_or_set((_room_digest, match.id), partial(_room_digest, match), (version, ended))
    hidden = ended and session.kind.at_tables and open_questions.facts_are_hidden(student)
    moves = [(each.number, each.seq) for each in seats]
    return digest((room, moves, student.accommodations, student.avatar, hidden, language))


def _room_digest(match: Match) -> str:
    """Return a digest of what all of a match's screens show. Only some show classmates."""
    session, shown = match.session, list[object]((match.id, match.version))
    if session.kind.at_tables or session.ended_at or teams.lineup_of(match).team_of:
        shown += rosters.short_names(session.school_class), avatars.of_class(session.school_class)
        shown += session.ended_at, session.school_class.standings
    return digest(shown)


def _is_last_lesson(seat: Seat) -> bool:
    """Return whether no lesson has followed the seat's, so that its screen stays on it."""
    session = seat.match.session
    return session.kind.holds_class and not session.shelved and not _is_called_away(seat)


def _is_called_away(seat: Seat) -> bool:
    """Return whether another lesson is live, and is for the seat's student."""
    newer = _successor(seat.match.session)
    return newer is not None and sessions.calls(newer, seat.student_id)


def for_device(seats: list[Seat]) -> Screen:
    """Return the screen of a student's device, which has several seats only at a table."""
    seat, match = seats[0], seats[0].match
    session, kind = match.session, match.session.kind
    if match.fault:
        return Screen(go=url_for("set_aside.wait", match_id=match.id))
    if session.shelved or _is_called_away(seat) or _would_give_away(seat):
        return Screen(go=url_for("student.home"))
    if kind is MAP_TEST:
        return map_test_screens.for_seat(seat)
    if kind.assigned and due_dates.is_closed_for(session, seat.student_id):
        return Screen(go=url_for("my_assignments.show", session_id=session.id))
    if kind.at_tables:
        return table_screens.for_device(seats)
    if kind.own_pace:
        return own_pace_screens.for_seat(seat)
    view = snapshots.lesson_in(session).view(snapshots.load(match, seat), seat.number)
    if isinstance(view, PlayerView):
        return player_screens.for_seat(seat, view)
    if isinstance(view, SoloView) and kind.assigned:
        return attempt_screens.for_seat(seat, view)
    pages, over = ALL_PAGES[session.lesson], isinstance(view, SoloView) and view.phase is Phase.OVER
    if isinstance(pages, SoloPages) and pages.ending and over:
        return Screen(go=pages.ending(match))
    page, students = ("quizmaster", roll.of(match)) if is_quizmaster(seat) else ("seat", [])
    context = {"view": view, "pages": pages, "match": match, "students": students}
    html = fragment(f"{pages.templates}/{page}.html", **context)
    return Screen(html, pages.scene(view), match.version, seat.seq)


def _would_give_away(seat: Seat) -> bool:
    """Return whether the seat must wait for a map test, or for any graded question.

    Own games and practice wait for those, and so do endings, with their cards and postcards.
    """
    session = seat.match.session
    kind = session.kind
    if kind is not MAP_TEST and mid_test.is_writing(session.class_id, seat.student_id):
        return True
    if not (kind.owned or (kind.one_match and session.ended_at)):
        return False
    student = db.session.get_one(Student, seat.student_id)
    return self_study.has_work_open(student) and self_study.in_graded_question(student)


def is_quizmaster(seat: Seat) -> bool:
    session = seat.match.session
    return session.quizmaster_id == seat.student_id and session.ended_at is None


def for_staff(match: Match, role: Role) -> Screen:
    session = match.session
    if role is Role.PROJECTOR and (newer := _successor(session)):
        return Screen(go=urls.projector_url(newer))
    if session.kind.at_tables:
        back = match.fault and Screen(go=urls.projector_url(session))
        return back or table_screens.for_projector(match)
    if session.shelved or match.fault:
        name = "live/put_away.html" if session.shelved else "set_aside/screen.html"
        on_projector = role is Role.PROJECTOR
        html = fragment(name, lesson_session=session, match=match, on_projector=on_projector)
        return Screen(html, None, match.version, match.seq)
    aloud.seat_everyone(match)
    context = {"students": roll.of(match), **join_context.context(session.school_class)}
    draw = own_pace_screens.for_staff if session.kind.own_pace else quiz_screens.for_staff
    key = for_staff, match.id, role, bool(g.get("substitute"))
    moves = match.version, match.snapshot, match.seq, [seat.seq for seat in match.seats]
    return get_or_set(key, partial(draw, match, role, context), (moves, context))


def seconds_left(match: Match, viewer: Seat | Role) -> float | None:
    if match.deadline is None:
        return None
    seat, actor = (viewer, viewer.number) if isinstance(viewer, Seat) else (None, viewer)
    ends = snapshots.lesson_of(match).time_ends(snapshots.load(match, seat), actor)
    return None if ends is None else max(0, ends - clock.now())


def _successor(session: ClassSession) -> ClassSession | None:
    """Return the class's live lesson, if it is another. A game's board shows capitals (C2)."""
    return None if session.is_live else sessions.live(session.class_id)
